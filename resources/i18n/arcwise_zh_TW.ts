<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Arcwise</name>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>強度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>發射頻率</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>壽命</translation>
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
        <source>Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, and has %2.</source>
        <translation>數據點太少：此擬合需要 %1 個不同時刻的點，現有 %2 個。</translation>
    </message>
    <message>
        <source>The model cannot follow these points. Check the columns, the unit and the values held fixed.</source>
        <translation>模型無法擬合這些點。請檢查各欄、單位和固定不變的值。</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Hold one fixed.</source>
        <translation>這些點不足以確定所有的值，因此沒有標準誤差。請固定其中一個值。</translation>
    </message>
    <message>
        <source>The points show no sign of drag.</source>
        <translation>這些點未顯示出阻力的影響。</translation>
    </message>
    <message>
        <source>The fitted path</source>
        <translation>擬合的軌跡</translation>
    </message>
    <message>
        <source>With drag the path is no quadratic, so the solver varies g and k until it passes closest to the points.</source>
        <translation>有阻力時軌跡不再是二次函數，因此求解器不斷調整 g 和 k，使軌跡最接近各數據點。</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>擬合的二次函數</translation>
    </message>
    <message>
        <source>Least squares finds the parabola in t that passes closest to the measured heights.</source>
        <translation>用最小平方法求出最接近實測高度的、關於 t 的拋物線。</translation>
    </message>
    <message>
        <source>From the quadratic to g</source>
        <translation>由二次函數求 g</translation>
    </message>
    <message>
        <source>In free flight the term in t² is −½gt², so compare the two.</source>
        <translation>只受重力時，t² 項為 −½gt²，比較兩式即可。</translation>
    </message>
    <message>
        <source>y seems to point downwards.</source>
        <translation>y 軸似乎指向下方。</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>翻轉 y</translation>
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
        <source>The positions seem to be in centimetres, with y downwards.</source>
        <translation>位置的單位似乎是公分，且 y 軸向下。</translation>
    </message>
    <message>
        <source>Read as centimetres and flip y</source>
        <translation>按公分讀取並翻轉 y</translation>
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
        <translation>拍攝時相機似乎側轉了。</translation>
    </message>
    <message>
        <source>Turn the axes</source>
        <translation>旋轉坐標軸</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames a second.</source>
        <translation>影格率可能有誤：這些點符合每秒 %1 個影格。</translation>
    </message>
    <message>
        <source>Use %1 frames a second</source>
        <translation>改用每秒 %1 個影格</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>位置的單位似乎是英尺。</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>按英尺讀取</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>位置的單位似乎是英寸。</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>按英寸讀取</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 與預期的 %2 相差很大。</translation>
    </message>
    <message>
        <source>Check the length scale, the frame rate and the columns. A light body also needs drag.</source>
        <translation>請檢查長度比例尺、影格率和各欄。較輕的物體還需考慮阻力。</translation>
    </message>
    <message>
        <source>The point at t = %1 lies far from the others&apos; path. It may be mistracked.</source>
        <translation>t = %1 時的點遠離其他點的軌跡，可能是追蹤有誤。</translation>
    </message>
    <message>
        <source>The acceleration leans %1 from the vertical. The camera may have been tilted, or there is drag.</source>
        <translation>加速度偏離鉛直方向 %1。可能是相機傾斜，或存在阻力。</translation>
    </message>
    <message>
        <source>What is given does not determine %1: many values fit equally well. Give something that depends on it.</source>
        <translation>已知條件無法確定 %1：許多值都同樣符合。請給出一個與它有關的條件。</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps growing with %2.</source>
        <translation>%1沒有最大值：它隨%2不斷增大。</translation>
    </message>
    <message>
        <source>it misses the point by %1</source>
        <translation>與該點相差 %1</translation>
    </message>
    <message>
        <source>No solution: out of reach. The nearest miss is at %1: %2.</source>
        <translation>無解：無法達到。最接近的情形是 %1：%2。</translation>
    </message>
    <message>
        <source>The least speed that would do is %1.</source>
        <translation>所需的最小速率為 %1。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be found.</source>
        <translation>%1 是選項而非數值，無法求解。</translation>
    </message>
    <message>
        <source>A point to pass through needs a model in the plane.</source>
        <translation>只有平面內的模型才能指定要經過的點。</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>more than one column could be %1. Say which (--columns)</source>
        <translation>不止一欄可能是 %1。請指明是哪一欄 (--columns)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>其中有速度或加速度，但沒有擬合所需的位置 y</translation>
    </message>
    <message>
        <source>it has no position column y that can be recognised. Say what each column holds (--columns t,x,y)</source>
        <translation>沒有可識別的位置欄 y。請指明各欄的內容 (--columns t,x,y)</translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>第 %1 行：第 %3 欄的「%2」不是數字</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 is not known. Choose its unit (%3)</source>
        <translation>無法識別 %2 欄的單位「%1」。請選擇其單位 (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>line %1: the time turns back. The header may be wrong, or there may be two throws. Say what each column holds (--columns t,x,y)</source>
        <translation>第 %1 行：時間出現倒退。可能是標題列有誤，或包含兩次拋擲。請指明各欄的內容 (--columns t,x,y)</translation>
    </message>
    <message>
        <source>Rows left out for an empty cell: %1.</source>
        <translation>因含空儲存格而略去的列數：%1。</translation>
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
        <source>%1 could have a decimal comma or a thousands comma. Choose the decimal mark (--decimal)</source>
        <translation>%1 中的逗號可能是小數點，也可能是千分位符號。請選擇小數點符號 (--decimal)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>內容為空</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>第 %1 行超過 10,000 個字元的上限</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>沒有任何一列同時含有數字形式的時間和位置</translation>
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
        <source>Lines of text among the data were passed over: %1, the first at line %2.</source>
        <translation>已跳過數據中夾雜的 %1 行文字，首次出現在第 %2 行。</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save it with semicolons between the cells</source>
        <translation>第 %1 行的儲存格比標題列多。如果其中的逗號是小數點，請改用分號分隔儲存格後儲存</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>運動超過 2,000 個週期，無法搜尋。請縮短持續時間。</translation>
    </message>
    <message>
        <source>%1 keeps that value over a whole stretch of time, so it marks no single moment.</source>
        <translation>%1在一整段時間內都保持該值，因此無法確定某一時刻。</translation>
    </message>
    <message>
        <source>step: it must be above zero.</source>
        <translation>step：必須大於零。</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step：表格將超過一百萬列。請使用 %1 或更大的值。</translation>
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
        <translation>這是一個資料夾</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超過 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it holds binary data, not text</source>
        <translation>內容是二進位資料，而非文字</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高點</translation>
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
        <source>“%1” could mean %2 or %3: write one of those</source>
        <translation>「%1」可能表示 %2 或 %3：請寫成其中之一</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>「%1」不是有限的數值</translation>
    </message>
    <message>
        <source>it takes no unit, but has “%1”</source>
        <translation>不應帶單位，卻帶有「%1」</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>「%1」不是它可用的單位（%2）</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>未知的%1「%2」。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想輸入「%1」？</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可選：%1。</translation>
    </message>
    <message>
        <source>%1: %2. Allowed: %3.</source>
        <translation>%1：%2。允許的值：%3。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 超出範圍</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>「%1」不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>These values give numbers too large to compute with. Choose less extreme ones.</source>
        <translation>這些值會使計算中的數過大。請選擇不那麼極端的值。</translation>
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
        <translation>乘</translation>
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
        <source>the size of %1,</source>
        <translation>%1 的大小，</translation>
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
        <source>A numerical answer</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目標 x</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目標高度</translation>
    </message>
    <message>
        <source>Wall position</source>
        <translation>牆的位置</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>牆的高度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>greatest</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>最大值</translation>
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
        <source>It hits the target after %1.</source>
        <translation>經過 %1 擊中目標。</translation>
    </message>
    <message>
        <source>Too slow: it comes down before it gets to the falling target.</source>
        <translation>太慢了：還沒到達下落的目標就已落地。</translation>
    </message>
    <message>
        <source>It does not get as far as the target.</source>
        <translation>到不了目標處。</translation>
    </message>
    <message>
        <source>It hits the target after %1, when both have fallen %2.</source>
        <translation>經過 %1 擊中目標，此時兩者都下落了 %2。</translation>
    </message>
    <message>
        <source>It passes %1 above the target.</source>
        <translation>從目標上方 %1 處飛過。</translation>
    </message>
    <message>
        <source>It passes %1 below the target.</source>
        <translation>從目標下方 %1 處飛過。</translation>
    </message>
    <message>
        <source>It does not get as far as the wall.</source>
        <translation>到不了牆的位置。</translation>
    </message>
    <message>
        <source>It clears the wall by %1.</source>
        <translation>越過了牆，比牆頂高 %1。</translation>
    </message>
    <message>
        <source>It hits the wall %1 below the top.</source>
        <translation>撞在牆頂下方 %1 處。</translation>
    </message>
    <message>
        <source>The motion never has that value.</source>
        <translation>運動過程中從未出現該值。</translation>
    </message>
    <message>
        <source>%1: the current run is off by %2 (rms).</source>
        <translation>%1：目前軌跡的偏差為 %2（均方根）。</translation>
    </message>
    <message>
        <source>Only the first 100 turns are drawn.</source>
        <translation>只繪製了前 100 圈。</translation>
    </message>
    <message>
        <source>The greatest is %1, at %2.</source>
        <translation>最大值為 %1，此時 %2。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>瞄準線</translation>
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
        <translation>可達範圍</translation>
    </message>
    <message>
        <source>Aim straight at the target</source>
        <translation>直接瞄準目標</translation>
    </message>
    <message>
        <source>The angle is that of the vector from the launch to the target.</source>
        <translation>該角就是從拋出點指向目標的向量的方向角。</translation>
    </message>
    <message>
        <source>The fall from the aim line</source>
        <translation>相對瞄準線的下落</translation>
    </message>
    <message>
        <source>Without gravity the shot would follow the aim line. With it, the shot falls below the line just as far as anything dropped at the launch.</source>
        <translation>沒有重力時，拋體將沿瞄準線運動。有重力時，它落到瞄準線下方的距離，恰好等於在拋出時釋放的物體自由下落的距離。</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>必須是寫在 { } 中的物件。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>必須是寫在 [ ] 中的清單。</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>共有 %1 項，超過 %2 項的上限。</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>必須是寫在引號中的文字。</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>超過 20,000 個字元的上限。</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>必須是 true 或 false。</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>必須是 %1 至 %2 之間的數。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 個字元</translation>
    </message>
    <message>
        <source>%1: the file ends too early. It has been cut off.</source>
        <translation>%1：檔案提前結束，內容已被截斷。</translation>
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
        <source>All within reach</source>
        <translation>全部可達範圍</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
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
        <source>The path</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>The pinned runs</source>
        <translation>保留的軌跡</translation>
    </message>
    <message>
        <source>The chart: %1</source>
        <translation>圖形：%1</translation>
    </message>
    <message>
        <source>The sweep chart</source>
        <translation>參數掃描圖</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The derivation</source>
        <translation>推導</translation>
    </message>
    <message>
        <source>it must be two numbers, the lower first.</source>
        <translation>必須是兩個數，較小的在前。</translation>
    </message>
    <message>
        <source>it must hold t, x and y.</source>
        <translation>必須包含 t、x 和 y。</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>時間不能遞減。</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>不能為空。</translation>
    </message>
    <message>
        <source>only a thrown body can have it.</source>
        <translation>只適用於拋體。</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot share a stage.</source>
        <translation>二維軌跡和三維軌跡不能放在同一場景中。</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>這不是 Arcwise 教材：其「format」不是「arcwise-lesson」。</translation>
    </message>
    <message>
        <source>version: it was saved by a newer Arcwise, in format %1. This one reads up to format %2.</source>
        <translation>version：此檔案由較新版本的 Arcwise 以格式 %1 儲存。目前版本最高只能讀取格式 %2。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>%1 is greatest</source>
        <translation>%1最大</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the header has them.</source>
        <translation>依照表頭，x 和 y 以不同的單位讀取。</translation>
    </message>
    <message>
        <source>The file mixes commas and points. %1 was read as thousands.</source>
        <translation>檔案混用了逗號和小數點。%1 已按千分位讀取。</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>教材未儲存，因為儲存後將無法再開啟：%1</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>偏差距離</translation>
    </message>
    <message>
        <source>The solver varies these values until the path passes closest to the points.</source>
        <translation>求解器不斷調整這些值，直到軌跡最接近各數據點。</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>只有 %n 欄，沒有與 %1 對應的欄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: %n complete rows, where a fit needs 4 at different times</source>
        <translation>
            <numerusform>數據點太少：只有 %n 列完整數據，而擬合需要 4 個不同時刻的點</numerusform>
        </translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>中文需要 %1，並用 XeLaTeX 編譯。</translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, and is off by %2 (rms).</source>
        <translation>
            <numerusform>擬合 %n 個點得到 g = %1，偏差為 %2（均方根）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points is off by %1 (rms).</source>
        <translation>
            <numerusform>擬合 %n 個點，偏差為 %1（均方根）。</numerusform>
        </translation>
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
        <source>the state asked for</source>
        <translation>要檢視的狀態</translation>
    </message>
    <message numerus="yes">
        <source>%n later moments are not listed.</source>
        <translation>
            <numerusform>之後還有 %n 個時刻未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>草圖</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase them first.</source>
        <translation>這裡畫不下更多草圖了，請先清除。</translation>
    </message>
    <message>
        <source>the sweep</source>
        <translation>參數掃描</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Taken off the slide: %1&quot;</extracomment>
        <translation>牆</translation>
    </message>
    <message>
        <source>it must hold x and y.</source>
        <translation>必須包含 x 和 y。</translation>
    </message>
    <message>
        <source>A lesson cannot hold that. %1</source>
        <translation>教材中不能這樣設定。%1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>數量必須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>正負</translation>
    </message>
    <message>
        <source>This is read from the motion itself. No step here works it out.</source>
        <translation>這是從運動本身讀出的，這裡沒有推導它的步驟。</translation>
    </message>
    <message>
        <source>This motion has none.</source>
        <translation>這個運動沒有此量。</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>先前的測量資料</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>鎖定的座標軸</translation>
    </message>
    <message>
        <source>the choice of controls</source>
        <translation>所選的控件</translation>
    </message>
    <message>
        <source>Try a round value</source>
        <translation>試一個整齊的值</translation>
    </message>
    <message>
        <source>Follow the motion with it</source>
        <translation>用它算出運動</translation>
    </message>
    <message>
        <source>A better value is at the vertex of the parabola through the three trials</source>
        <translation>過這三次試算作拋物線，其頂點給出更好的值</translation>
    </message>
    <message>
        <source>A better value is where the straight line through the two trials gives what is wanted</source>
        <translation>過這兩次試算作直線，達到所求之處給出更好的值</translation>
    </message>
    <message>
        <source>Repeat until the figures stop changing</source>
        <translation>重複，直到數字不再變化</translation>
    </message>
    <message>
        <source>How far across</source>
        <translation>水平方向有多遠</translation>
    </message>
    <message>
        <source>How far above the launch</source>
        <translation>比發射點高多少</translation>
    </message>
    <message>
        <source>The length of the aim line, over the speed. Gravity does not change when it gets across</source>
        <translation>瞄準線的長度除以速率。重力不改變它到達的時刻</translation>
    </message>
    <message>
        <source>The fall from rest in that time</source>
        <translation>這段時間內從靜止下落的距離</translation>
    </message>
    <message>
        <source>It is longer than %1 characters. Shorten it.</source>
        <translation>它超過了 %1 個字元。請縮短。</translation>
    </message>
    <message>
        <source>This bracket was never opened. Take it out, or add “(” before.</source>
        <translation>這個括號沒有對應的左括號。請刪去，或在前面加上「(」。</translation>
    </message>
    <message>
        <source>There is one “=” too many. Take it out.</source>
        <translation>多了一個「=」。請刪去。</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right side.</source>
        <translation>方程需要「=」和右邊。</translation>
    </message>
    <message>
        <source>This sign has nothing to belong to. Take it out.</source>
        <translation>這個符號沒有著落。請刪去。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep. Name a part of it in an equation of its own.</source>
        <translation>巢狀超過了 %1 層。請把其中一部分另寫成一個方程。</translation>
    </message>
    <message>
        <source>A sign is missing before this number. Write · to multiply, or ^ for a power.</source>
        <translation>這個數前面缺少符號。相乘請寫 ·，乘方請寫 ^。</translation>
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
        <translation>「%1」的第 %2 個字元：%3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>「%1」不是函式。是想寫「%2」嗎？如果是乘積，請在括號前加空格。</translation>
    </message>
    <message>
        <source>A comma stands only inside a number. Give each equation a line of its own.</source>
        <translation>逗號只能出現在數里。每個方程請單獨寫一行。</translation>
    </message>
    <message>
        <source>“%1” means nothing in a formula. Take it out.</source>
        <translation>「%1」在公式裡沒有意義。請刪去。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Take it out.</source>
        <translation>「%1」不是數。請刪去。</translation>
    </message>
    <message>
        <source>“%1” stands for nothing here. The symbols are: %2.</source>
        <translation>「%1」在這裡不代表任何量。可用的符號有：%2。</translation>
    </message>
    <message>
        <source>With these values there is no %1, so the formula cannot be tested.</source>
        <translation>在這些數值下沒有 %1，所以無法檢驗這個公式。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無定義</translation>
    </message>
    <message>
        <source>True here, but not always.</source>
        <translation>在這裡成立，但並非總是成立。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>不對。</translation>
    </message>
    <message>
        <source>The left side is %1, and the right side is %2.</source>
        <translation>左邊是 %1，右邊是 %2。</translation>
    </message>
    <message>
        <source>At %1 the left side is %2, and the right side is %3.</source>
        <translation>當 %1 時，左邊是 %2，右邊是 %3。</translation>
    </message>
    <message>
        <source>Its units agree.</source>
        <translation>兩邊單位一致。</translation>
    </message>
    <message>
        <source>Its units do not agree.</source>
        <translation>兩邊單位不一致。</translation>
    </message>
    <message>
        <source>A state needs two different quantities, such as a height at a time.</source>
        <translation>一個狀態需要兩個不同的量，例如某時刻的高度。</translation>
    </message>
    <message>
        <source>“%1” changes during the motion, so it needs a moment. Give it as a state.</source>
        <translation>「%1」在運動中會變化，所以需要指明時刻。請把它作為狀態給出。</translation>
    </message>
    <message>
        <source>It passes through (%1; %2)</source>
        <translation>經過點（%1；%2）</translation>
    </message>
    <message>
        <source>%1 is least</source>
        <translation>%1最小</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%2 時 %1</translation>
    </message>
    <message>
        <source>Find either %1 or %2, and not both.</source>
        <translation>請求 %1 或 %2，不能同時求兩者。</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>請選擇一個、兩個或三個不同的未知量。</translation>
    </message>
    <message>
        <source>To determine %1, give one fact for each unknown: a result, a state, a point, or at most one greatest or least value.</source>
        <translation>要確定 %1，請為每個未知量給出一個條件：一個結果、一個狀態、一個點，或至多一個最大值或最小值。</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <extracomment>Such as &quot;Range = 40 m in place of 60 m&quot;</extracomment>
        <translation>%1，而不是 %2</translation>
    </message>
    <message>
        <source>No solution was found: no value of %1 that was tried gives what is asked.</source>
        <translation>沒有找到解：試過的 %1 的值都不滿足要求。</translation>
    </message>
    <message>
        <source>No solution was found. The nearest miss is at %1: %2.</source>
        <translation>沒有找到解。最接近的是 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps falling with %2.</source>
        <translation>%1 沒有最小值：它隨 %2 不斷減小。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, and not some of each.</source>
        <translation>請給出 %1 或 %2，不要混用。</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>你的方程</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>it must be typed equations in the plane, over a run in the plane.</source>
        <translation>它必須是平面內的自定義方程，併疊加在平面運動上。</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>The curve has no value here.</source>
        <translation>曲線在這裡沒有值。</translation>
    </message>
    <message>
        <source>The path lies on the curve.</source>
        <translation>軌跡與曲線重合。</translation>
    </message>
    <message>
        <source>The path is up to %1 from the curve.</source>
        <translation>軌跡與曲線最多相距 %1。</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>兩邊</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>真實值</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>左邊</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>右邊</translation>
    </message>
    <message>
        <source>here</source>
        <translation>此處</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>待檢驗的公式</translation>
    </message>
    <message>
        <source>Claim: %1</source>
        <translation>論斷：%1</translation>
    </message>
    <message>
        <source>Arcwise has no algebra for this case. The solver tries values until the motion fits what is given.</source>
        <translation>Arcwise 沒有這種情況的代數解法。求解器不斷嘗試，直到運動符合已知條件。</translation>
    </message>
    <message>
        <source>It improves every unknown in each round. Here is a round for the first, with the rest at their final values</source>
        <translation>每一輪都改進所有未知量。下面是第一個未知量的一輪，其餘取最終值</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>點 %1</translation>
    </message>
    <message>
        <source>only the model “%1” can have them.</source>
        <translation>只有模型「%1」才能有這些內容。</translation>
    </message>
    <message>
        <source>%1 is a count, so it cannot be found.</source>
        <translation>%1 是計數，不能作為未知量求解。</translation>
    </message>
    <message>
        <source>%1: a spread must be from 0 to the width of its whole range.</source>
        <translation>%1：離散程度必須在 0 到其整個取值範圍的寬度之間。</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count：最多 %1 發。</translation>
    </message>
    <message>
        <source>The spread to expect</source>
        <translation>預計的離散程度</translation>
    </message>
    <message>
        <source>A small error changes the result by the slope times that error. Independent errors add as their squares.</source>
        <translation>小誤差使結果改變斜率乘以該誤差。獨立的誤差按平方相加。</translation>
    </message>
    <message>
        <source>The range over level ground</source>
        <translation>平地上的射程</translation>
    </message>
    <message>
        <source>Its derivative by %1, times the spread in radians</source>
        <translation>它對 %1 的導數，乘以以弧度計的標準差</translation>
    </message>
    <message>
        <source>Its derivative by %1, times the spread</source>
        <translation>它對 %1 的導數，乘以標準差</translation>
    </message>
    <message>
        <source>The slope of %1 against %2, found by a tiny change, times the spread</source>
        <translation>由微小變化求出 %1 對 %2 的斜率，再乘以標準差</translation>
    </message>
    <message>
        <source>Add the squares, and take the root</source>
        <translation>平方相加，再開方</translation>
    </message>
    <message>
        <source>The spread that was seen</source>
        <translation>實際的離散程度</translation>
    </message>
    <message>
        <source>One shot strays by about s. The mean of n shots strays √n times less.</source>
        <translation>單發的偏差約為 s。n 發的平均值的偏差是它的 √n 分之一。</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>各發的標準差</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>平均值的標準誤差</translation>
    </message>
    <message>
        <source>Why the slope is not enough</source>
        <translation>為什麼只看斜率不夠</translation>
    </message>
    <message>
        <source>Near a greatest or least value, such as the range at 45°, the slope is about zero. Errors either way then move the result the same way, by their square.</source>
        <translation>在最大值或最小值附近（如 45° 時的射程），斜率約為零。這時無論誤差朝哪個方向，結果都按誤差的平方朝同一方向變化。</translation>
    </message>
    <message>
        <source>The second derivative, times the squared spread in radians</source>
        <translation>二階導數乘以以弧度計的標準差的平方</translation>
    </message>
    <message>
        <source>The second derivative, times the squared spread</source>
        <translation>二階導數乘以標準差的平方</translation>
    </message>
    <message>
        <source>The mean shifts by this, since a squared error averages the squared spread</source>
        <translation>平均值偏移這麼多，因為誤差平方的平均值就是標準差的平方</translation>
    </message>
    <message>
        <source>The squared error has a spread of its own, which adds to the first</source>
        <translation>誤差的平方本身也有離散，要加到前一項上</translation>
    </message>
    <message>
        <source>Spread: %1</source>
        <translation>標準差：%1</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>最後一次碰撞</translation>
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
        <translation>必須是整數</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in all.</source>
        <translation>最多 %1 個表面，共 %2 個點。</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>一個表面需要兩個不同的點。</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>表面必須位於距原點 10⁹ m 以內。</translation>
    </message>
    <message>
        <source>Only a thrown body can meet a surface.</source>
        <translation>只有拋體才能碰到表面。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次運動</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>從地面看</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>其他物體</translation>
    </message>
    <message>
        <source>%1 and %2 hit at %3.</source>
        <translation>%1 和 %2 在 %3 時相撞。</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>撞上了！</translation>
    </message>
    <message>
        <source>Take away the observer&apos;s own motion. A steady observer sees other velocities, but the same acceleration.</source>
        <translation>減去觀察者自身的運動。勻速的觀察者看到的速度不同，但加速度相同。</translation>
    </message>
    <message>
        <source>Take away that body&apos;s own motion. While both fall freely, gravity drops out.</source>
        <translation>減去那個物體自身的運動。兩者都自由下落時，重力的作用相互抵消。</translation>
    </message>
    <message>
        <source>Measure from the observer</source>
        <translation>從觀察者量起</translation>
    </message>
    <message>
        <source>Take away the observer&apos;s velocity</source>
        <translation>減去觀察者的速度</translation>
    </message>
    <message>
        <source>Put in the motion that the ground sees</source>
        <translation>代入從地面看到的運動</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>觀察者</translation>
    </message>
    <message>
        <source>Seen by the observer</source>
        <translation>觀察者所見</translation>
    </message>
    <message>
        <source>Seen from: %1</source>
        <translation>從 %1 看</translation>
    </message>
    <message>
        <source>Observer, across</source>
        <translation>觀察者，水平</translation>
    </message>
    <message>
        <source>Observer, up</source>
        <translation>觀察者，豎直</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>發數</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>預計</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n 發：平均值 %1。</numerusform>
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
        <source>Left out, with an impossible value or no such result: %1.</source>
        <translation>因數值不可能或沒有該結果而未計入：%1。</translation>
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
        <translation>表面的一個頂點</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>表面：%1</translation>
    </message>
    <message>
        <source>A surface, as drawn</source>
        <translation>如圖所示的表面</translation>
    </message>
    <message>
        <source>Always true. It held in every trial with other values of the sliders.</source>
        <translation>恆成立。在滑塊取其他值的每次試驗中都成立。</translation>
    </message>
    <message>
        <source>The two are close, as if a number had been rounded.</source>
        <translation>兩者很接近，像是某個數被四捨五入了。</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>水平線以下的角為負：取 %1 時有解。</translation>
    </message>
    <message>
        <source>With no ground there is a solution.</source>
        <translation>沒有地面時有解。</translation>
    </message>
    <message>
        <source>With a ground there is a solution.</source>
        <translation>有地面時有解。</translation>
    </message>
    <message>
        <source>Expected standard deviation: %1.</source>
        <translation>預期標準差：%1。</translation>
    </message>
    <message>
        <source>It needs at least %1.</source>
        <translation>至少需要 %1。</translation>
    </message>
    <message>
        <source>the scenery</source>
        <translation>佈景</translation>
    </message>
    <message>
        <source>No scenery</source>
        <translation>無佈景</translation>
    </message>
    <message>
        <source>A field</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>A cliff over water</source>
        <translation>水邊的懸崖</translation>
    </message>
    <message>
        <source>A table top</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>A basketball court</source>
        <translation>籃球場</translation>
    </message>
    <message>
        <source>A football goal</source>
        <translation>足球門</translation>
    </message>
    <message>
        <source>The monkey&apos;s tree</source>
        <translation>猴子的樹</translation>
    </message>
    <message>
        <source>A train</source>
        <translation>火車</translation>
    </message>
    <message>
        <source>A plane</source>
        <translation>飛機</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>A cannonball</source>
        <translation>炮彈</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>石塊</translation>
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
        <translation>籃球</translation>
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
        <translation>網球</translation>
    </message>
    <message>
        <source>A golf ball</source>
        <translation>高爾夫球</translation>
    </message>
    <message>
        <source>A skydiver</source>
        <translation>跳傘者</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>a 3D scene cannot have it.</source>
        <translation>三維場景不能有這一項。</translation>
    </message>
    <message>
        <source>it must be a JPEG picture.</source>
        <translation>它必須是 JPEG 圖片。</translation>
    </message>
    <message>
        <source>it must be two points that lie apart.</source>
        <translation>它必須是兩個分開的點。</translation>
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
        <source>It hits the rim.</source>
        <translation>碰到了籃圈。</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>碰圈！</translation>
    </message>
    <message>
        <source>It hits the backboard.</source>
        <translation>碰到了籃板。</translation>
    </message>
    <message>
        <source>Board!</source>
        <translation>碰板！</translation>
    </message>
    <message>
        <source>It never comes down from above the hoop.</source>
        <translation>它沒有從籃圈上方落下。</translation>
    </message>
    <message>
        <source>In, after %1.</source>
        <translation>%1 後入筐。</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>進了！</translation>
    </message>
    <message>
        <source>Too long, by %1.</source>
        <translation>遠了 %1。</translation>
    </message>
    <message>
        <source>Too short, by %1.</source>
        <translation>近了 %1。</translation>
    </message>
    <message>
        <source>It does not get as far as the goal.</source>
        <translation>它到不了球門。</translation>
    </message>
    <message>
        <source>It hits the crossbar.</source>
        <translation>擊中了橫樑。</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>橫樑！</translation>
    </message>
    <message>
        <source>It goes %1 over the bar.</source>
        <translation>它高出橫樑 %1。</translation>
    </message>
    <message>
        <source>Goal, after %1.</source>
        <translation>%1 後進球。</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>進球！</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>這節課將超過 %1 MB，無法再次開啟。請先刪除一些照片或測量資料。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>它超過了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>它必須是 Base64 文字。</translation>
    </message>
    <message>
        <source>“%1” is nothing to ask for. Write a name such as range, or a state such as y at x=4.2.</source>
        <translation>「%1」不是可以提問的量。請寫 range 這樣的名稱，或 y at x=4.2 這樣的狀態。</translation>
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
        <translation>另一次運動</translation>
    </message>
    <message>
        <source>Only two things with the same unit can be compared.</source>
        <translation>只有單位相同的兩個量才能比較。</translation>
    </message>
    <message>
        <source>%1, as a multiple of the other</source>
        <translation>%1是另一個的幾倍</translation>
    </message>
    <message>
        <source>%1, less the other</source>
        <translation>%1比另一個多多少</translation>
    </message>
    <message>
        <source>Put the time into its formula.</source>
        <translation>把時間代入它的公式。</translation>
    </message>
    <message>
        <source>Find when that happens, and put that time in.</source>
        <translation>先求出發生的時刻，再代入這個時間。</translation>
    </message>
    <message>
        <source>Solve the formula above for the time</source>
        <translation>由上面的公式解出時間</translation>
    </message>
    <message>
        <source>Put in that time</source>
        <translation>代入這個時間</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比較兩者</translation>
    </message>
    <message>
        <source>The same working gives the other one.</source>
        <translation>用同樣的推導可以得到另一個。</translation>
    </message>
    <message>
        <source>what it asks for</source>
        <translation>它所問的量</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>選了 %1：%2</translation>
    </message>
    <message>
        <source>it was handed in from a newer Arcwise.</source>
        <translation>它是從較新的 Arcwise 提交的。</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>正弦和餘弦弄反了</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>其中的表格超過了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1。請把表格另存為 .xlsx、.ods、CSV 或文字，含 t、x、y 三欄</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is locked with a password. Save it as .xlsx, with none</source>
        <translation>它是舊的 .xls 活頁簿，或者設有密碼。請另存為不帶密碼的 .xlsx</translation>
    </message>
    <message>
        <source>it is an archive with no workbook or Tracker file in it</source>
        <translation>它是壓縮包，但裡面沒有活頁簿或 Tracker 檔案</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied to its end</source>
        <translation>它已損壞，或者沒有複製完整</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <translation>它包含的檔案超過了 %1 個的上限</translation>
    </message>
    <message>
        <source>it is locked with a password</source>
        <translation>它設有密碼</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>它解壓後超過了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>它沒有座標軸或影格率</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>其中沒有追蹤過任何質點</translation>
    </message>
    <message>
        <source>The body is at rest until t = %1.</source>
        <translation>物體在 t = %1 之前靜止。</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>t = %1 附近有一次反彈。</translation>
    </message>
    <message>
        <source>The body is at rest from t = %1.</source>
        <translation>物體從 t = %1 起靜止。</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 are one free flight.</source>
        <translation>只有 t = %1 到 %2 的點屬於同一段自由飛行。</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>只保留這段飛行</translation>
    </message>
    <message>
        <source>it has no time column that can be recognised. Say what each column holds (--columns t,x,y), or give the time from one row to the next (--time-unit 1/30)</source>
        <translation>認不出哪一欄是時間。請指明各欄的內容 (--columns t,x,y)，或給出一列到下一列的時間 (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time from one frame to the next (--time-unit 1/30)</source>
        <translation>它有影格號，但沒有時間欄。請給出相鄰兩影格的時間間隔 (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>The line through the velocities</source>
        <translation>穿過各速度點的直線</translation>
    </message>
    <message>
        <source>Each velocity is the change of height between a point&apos;s two neighbours, over the time between them. Least squares finds the closest line. Read it at its two ends.</source>
        <translation>每個速度等於該點前後兩點的高度差除以它們的時間差。最小二乘法找出最貼近的直線。讀出它兩端的值。</translation>
    </message>
    <message>
        <source>From the slope to g</source>
        <translation>由斜率求 g</translation>
    </message>
    <message>
        <source>The slope of velocity against time is the acceleration, which in free flight is −g.</source>
        <translation>速度–時間圖形的斜率就是加速度，自由飛行時它等於 −g。</translation>
    </message>
    <message>
        <source>your guess</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>你的猜測</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>它必須是整數。</translation>
    </message>
    <message>
        <source>it must hold a frame, a time, x and y.</source>
        <translation>它必須包含影格號、時間、x 和 y。</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>各影格必須按順序排放。</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>影片</translation>
    </message>
    <message numerus="yes">
        <source>The slope of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>穿過 %n 個速度點的直線，其斜率給出 g = %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ball does not fall downwards. Check the tilt, and which frames are the flight.</source>
        <translation>球不是向下落的。請檢查傾斜角，以及哪些影格屬於飛行過程。</translation>
    </message>
    <message>
        <source>If it was filmed at %1 pictures a second, g is %2. A clip in slow motion seldom says so.</source>
        <translation>如果拍攝時每秒 %1 影格，g 就是 %2。慢動作影片很少註明這一點。</translation>
    </message>
    <message>
        <source>g comes out too large if the stick was farther from the camera than the ball, or is shorter than you typed.</source>
        <translation>如果標尺比球離相機更遠，或者比你輸入的長度短，g 就會偏大。</translation>
    </message>
    <message>
        <source>g comes out too small if the stick was nearer to the camera than the ball, if the camera looked up or down, or if air holds back a light ball.</source>
        <translation>如果標尺比球離相機更近、相機仰拍或俯拍，或者輕球受到空氣阻礙，g 就會偏小。</translation>
    </message>
    <message>
        <source>This clip holds each picture %1 times. Only the first of them counts.</source>
        <translation>這段影片的每個畫面都重複 %1 次。只有第一次計入。</translation>
    </message>
    <message>
        <source>The point in frame %1 lies far from the others&apos; path.</source>
        <translation>第 %1 影格的點遠離其他點的軌跡。</translation>
    </message>
    <message>
        <source>There is no frame %1: the clip&apos;s are 0 to %2.</source>
        <translation>沒有第 %1 影格：這段影片的影格號是 0 到 %2。</translation>
    </message>
    <message>
        <source>That point is outside the picture, which is %1 by %2 pixels.</source>
        <translation>該點在畫面之外。畫面為 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>半徑必須在 1 到 %1 像素之間。</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>追蹤已取消。</translation>
    </message>
    <message>
        <source>The clip cannot be read: %1.</source>
        <translation>無法讀取影片：%1。</translation>
    </message>
    <message>
        <source>its pictures are %1 by %2 pixels, and a side must be from %3 to %4</source>
        <translation>它的畫面為 %1 × %2 像素，而每邊須在 %3 到 %4 之間</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是檔案</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>沒有這個檔案</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>它只有聲音，沒有畫面</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>它不是 MP4、MOV、WebM 或 AVI 影片</translation>
    </message>
    <message>
        <source>its pictures are compressed in a way that is not known (%1)</source>
        <translation>它的畫面採用了未知的壓縮方式 (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>它超過了 %1 影格的上限</translation>
    </message>
    <message>
        <source>that was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>its pictures are damaged</source>
        <translation>它的畫面已損壞</translation>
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
        <source>this build of Arcwise has no video</source>
        <translation>這個版本的 Arcwise 不含影片功能</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>無法開啟「%1」：%2。</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>找不到影片「%1」。請把它放進教材所在的資料夾，或重新開啟它。</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there, and try again</source>
        <translation>它正在另一個程式（如 Excel）中開啟。請在那裡關閉它，然後重試</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>此連結中的教材超過了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Copy the whole of it, or ask for it again.</source>
        <translation>此連結不完整或已損壞。請複製完整的連結，或重新索取。</translation>
    </message>
    <message>
        <source>Give the address at which your school keeps Arcwise&apos;s page, such as https://school.example/arcwise/.</source>
        <translation>請填寫學校存放 Arcwise 網頁的網址，例如 https://school.example/arcwise/。</translation>
    </message>
    <message>
        <source>This lesson is too large to go into a link. Put its file beside the page.</source>
        <translation>此教材太大，無法放入連結。請把它的檔案放在網頁旁。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>此連結超過了 %1 個字元的上限。</translation>
    </message>
    <message>
        <source>This link holds no lesson.</source>
        <translation>此連結中沒有教材。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>活頁簿最多容納 %1 列，而此表有 %2 列。請改存為 CSV。</translation>
    </message>
    <message>
        <source>Paths are not to scale</source>
        <translation>軌跡未按比例繪製</translation>
    </message>
    <message>
        <source>only a slide itself can have it.</source>
        <translation>只有投影片本身可以有此項。</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>你之前的方程式</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>你的作業超過了 %1 MB。請先擦除一些草圖。</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>它不是 Arcwise 的作業提交檔。</translation>
    </message>
    <message>
        <source>it is damaged, so ask for it again. %1</source>
        <translation>檔案已損壞，請讓學生重新提交。%1</translation>
    </message>
    <message>
        <source>it is a lesson or the homework itself, with no answers. The student must choose Hand in.</source>
        <translation>它是教材或作業本身，不含作答。學生必須選擇「提交」。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson beside the page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>「%1」不是網頁旁教材的名稱。名稱應形如 week3/cliff.arcwise 或 cliff.json。</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>各清單的數值個數必須相同，且至少有一個。</translation>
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
        <source>Your answer has no value in it. Type a number with its unit, or a formula.</source>
        <translation>你的答案中沒有數值。請輸入帶單位的數，或一個公式。</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>無法理解「%1」。請輸入不帶單位的數。</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>無法將「%1」識別為單位。請檢查拼寫。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測量資料</translation>
    </message>
    <message numerus="yes">
        <source>The vote on slide %1 is not marked for %n students, because their numbers may change its right choice. Tie each choice to a condition, and mark again.</source>
        <translation>
            <numerusform>有 %n 名學生在第 %1 張投影片的投票未批改，因為他們的數值可能改變正確選項。請為每個選項設定條件，然後重新批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its vote is marked by the choice that is right in the lesson now.</source>
        <translation>第 %1 張投影片在指派後被修改過。其投票按教材中現在的正確選項批改。</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>一次最多批改 %1 份作業。</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this one was edited. Mark it with the students&apos; copy, or with the lesson as it was.</source>
        <translation>它是用 Arcwise 2.0 指派的，來自另一教材或此教材修改之前。請用學生副本或當時的教材批改。</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>其作答與題目不符，檔案已被改動或損壞。</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>無法讀取其中的題目。%1</translation>
    </message>
    <message>
        <source>it answers another lesson, “%1”.</source>
        <translation>它回答的是另一教材「%1」。</translation>
    </message>
    <message>
        <source>%1 handed in more than once, and the later work in “%2” counts.</source>
        <translation>%1 提交了不止一次，以「%2」中較晚的作業為準。</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>這些作業的題目或數值與同一作業的其餘檔案不同，可能已被改動：%1。</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own.</source>
        <translation>這些作業回答了 %1 套不同的題目，每份均按其自身的題目批改。</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>這些作業姓名相同，但是分別開始的，因此各佔一列：%1。</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>已略過「%1」：%2</translation>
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
        <translation>無法識別</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>無法將你的答案識別為數值或公式。</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>缺少單位</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>請在數字後寫上單位。</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>單位錯誤</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>數字正確，但單位不對。</translation>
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
        <translation>你可能弄反了正弦和餘弦。水平分量用餘弦。</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>把角度當成了弧度</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>你的計算機可能設為弧度制，請改為角度制。</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>漏掉了拋出高度</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>你可能漏掉了拋出高度。</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>只算了一半的飛行過程</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>你的答案是正確值的一半。上升和下降過程都要算上。</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>算了全程，而非上升過程</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>你的答案是正確值的兩倍。只需計算上升到最高點的過程。</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>取了 g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>你似乎取了 g = 10 m/s²。請使用題目給出的 g 值。</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>公式的單位不對</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>你的公式的單位與所求量不符。請檢查是否多了或少了因子。</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>公式只適用於這組數值</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>你的公式對這組數值給出正確結果，但對其他數值不成立。</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他錯誤</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>不正確。請檢查每一步計算。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>「%1」不是條件。請寫一個比較式，如 range &gt; 38 m，或以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” needs that wall or target on the slide. Add it first.</source>
        <translation>「%1」需要投影片上有相應的牆或目標，請先新增。</translation>
    </message>
    <message>
        <source>List what you know</source>
        <translation>列出已知量</translation>
    </message>
    <message>
        <source>Write down each given value with its unit. You need to find: %1.</source>
        <translation>寫下每個已知量及其單位。需要求的是：%1。</translation>
    </message>
    <message>
        <source>Choose an equation</source>
        <translation>選擇方程式</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions separately. They share the same time.</source>
        <translation>分別處理水平運動和鉛直運動，兩者的時間相同。</translation>
    </message>
    <message>
        <source>Look for an equation of this motion that links the given values to the one that you need.</source>
        <translation>找一個把已知量和所求量聯繫起來的運動方程式。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is not a live value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 不是實時數值。請更正，或寫成 \%1 以原樣顯示。%2</translation>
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
        <translation>第 %1 張投影片給出了 %2，而這是第 %3 張的答案。</translation>
    </message>
    <message>
        <source>Make “%1” follow its value: %2</source>
        <translation>讓「%1」隨其數值變化：%2</translation>
    </message>
    <message>
        <source>It is right for any numbers</source>
        <translation>對任何數值都正確</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>此投影片含有測量資料，因此數值不會變化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched path.</source>
        <translation>此投影片有選項帶手繪軌跡，因此數值不會變化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the right choice is only ticked. Tie it to a condition to give each student different numbers.</source>
        <translation>此投影片的正確選項只是被勾選，因此數值不會變化。為它設定條件，即可讓每名學生得到不同的數值。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Tie it to a condition to give each student different numbers.</source>
        <translation>答案是「是」或「否」，因此此投影片的數值不會變化。為它設定條件，即可讓每名學生得到不同的數值。</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>此教材只有 %n 個不同的版本，且不會重複。</numerusform>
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
        <source>The vote on slide %1 is not marked, because this lesson has no key to that question as it was set. Mark with a lesson that has the question, with its right choice ticked.</source>
        <translation>第 %1 張投影片的投票未批改，因為此教材沒有該題指派時的答案。請用含有該題、並已勾選正確選項的教材批改。</translation>
    </message>
    <message>
        <source>Slide %1: “%2” has no answer with these values. Change them, or remove that part.</source>
        <translation>第 %1 張投影片：在這組數值下，「%2」沒有答案。請修改數值，或刪除該小題。</translation>
    </message>
    <message>
        <source>Tie it to: %1</source>
        <translation>設定條件：%1</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a live value.</source>
        <translation>答案中直接寫了「%1」，因此此投影片的數值不會變化。請換成實時數值。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Choose one such as %2.</source>
        <translation>未知的編碼「%1」。請選擇下列之一：%2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not understood, so its column is taken as %2 by its place.</source>
        <translation>無法辨識欄標題「%1」，已依該欄的位置將其視為 %2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not understood. If its column is a position, say so (--columns).</source>
        <translation>無法辨識欄標題「%1」。如果該欄是位置，請指明（--columns）。</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1.</source>
        <translation>無法產生活頁簿：%1。</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>從直線上讀出此時的值</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>第一個點的時間</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>最後一個點的時間</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>直線的斜率</translation>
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
        <translation>選項：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>範例：</translation>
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
        <source>Arcwise teaches the mathematics of motion.</source>
        <translation>Arcwise 用於講授運動中的數學。</translation>
    </message>
    <message>
        <source>Each command has --help with examples.</source>
        <translation>每個命令都可用 --help 檢視說明和範例。</translation>
    </message>
    <message>
        <source>Answer in JSON, at full precision</source>
        <translation>以 JSON 格式輸出，保留全部精確度</translation>
    </message>
    <message>
        <source>Name a model: %1.</source>
        <translation>請指定模型：%1。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1：「%2」不是 0 至 2147483647 之間的整數。</translation>
    </message>
    <message>
        <source>Prints the derivation with these values</source>
        <translation>輸出代入這些值的推導過程</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size：請以像素為單位寫成 WIDTHxHEIGHT，如 1600x1000。</translation>
    </message>
    <message>
        <source>A lesson has its own values, so it takes no NAME=VALUE.</source>
        <translation>教材已有自己的數值，因此不接受 NAME=VALUE。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>slide: it must be from 1 to %1.</source>
        <translation>slide：必須在 1 至 %1 之間。</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>請用 -o FILE 指定要寫入的檔案。</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>Writes a picture or an animation</source>
        <translation>產生圖片或動畫</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>繪製的內容（預設：charts）</translation>
    </message>
    <message>
        <source>Which charts</source>
        <translation>要繪製哪些圖形</translation>
    </message>
    <message>
        <source>The pixels of the file</source>
        <translation>檔案的像素尺寸</translation>
    </message>
    <message>
        <source>Pixels to the inch on paper (default: 200)</source>
        <translation>列印時每英寸的像素數（預設：200）</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Hide every answer, leaving axes to sketch on</source>
        <translation>隱藏所有答案，只留坐標軸供作圖</translation>
    </message>
    <message>
        <source>Show what the lesson starts with hidden</source>
        <translation>顯示教材開始時隱藏的內容</translation>
    </message>
    <message>
        <source>Only this slide of the lesson, from 1</source>
        <translation>只取教材中的這張投影片，從 1 起計</translation>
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
        <source>These values were given but play no part in the fit: %1. Hold a fitted one with --fix.</source>
        <translation>這些給定的值在擬合中不起作用：%1。要固定某個擬合量，請用 --fix。</translation>
    </message>
    <message>
        <source>Name a file of measurements.</source>
        <translation>請指定測量數據檔案。</translation>
    </message>
    <message>
        <source>Fits a model to measured positions</source>
        <translation>用模型擬合測得的位置</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>用於擬合的模型</translation>
    </message>
    <message>
        <source>Hold a parameter at its given value; may be repeated</source>
        <translation>將參數固定為給定值；可重複使用</translation>
    </message>
    <message>
        <source>What the columns hold, in order; - skips one</source>
        <translation>依次指明各欄的內容；- 表示跳過一欄</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>位置的單位，或一個像素代表的長度</translation>
    </message>
    <message>
        <source>The unit of the times, or the length of one frame</source>
        <translation>時間的單位，或一個影格的時長</translation>
    </message>
    <message>
        <source>The decimal mark, where the file does not show it</source>
        <translation>小數點符號，用於無法從檔案判斷時</translation>
    </message>
    <message>
        <source>Parameters, with default and domain:</source>
        <translation>參數及其預設值和範圍：</translation>
    </message>
    <message>
        <source>Channels:</source>
        <translation>物理量：</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>結果：</translation>
    </message>
    <message>
        <source>Lists the models with their parameters, channels and results</source>
        <translation>列出各模型及其參數、物理量和結果</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>「%1」不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>運動過程中從未出現 %1。</translation>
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
        <translation>through：請將點寫成 X,Y，小數點用「.」，如 10,2.44。</translation>
    </message>
    <message>
        <source>Say which parameter is unknown with --find.</source>
        <translation>請用 --find 指明哪個參數未知。</translation>
    </message>
    <message>
        <source>Prints the results, or finds unknown parameters</source>
        <translation>輸出結果，或求解未知參數</translation>
    </message>
    <message>
        <source>Also print the state at each moment that matches</source>
        <translation>同時輸出每個符合條件的時刻的狀態</translation>
    </message>
    <message>
        <source>Prints the motion as CSV</source>
        <translation>以 CSV 格式輸出運動數據</translation>
    </message>
    <message>
        <source>The time between rows</source>
        <translation>相鄰兩列的時間間隔</translation>
    </message>
    <message>
        <source>Name one lesson file.</source>
        <translation>請指定一個教材檔案。</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s worksheet and its answer key</source>
        <translation>產生教材的學習單及參考答案</translation>
    </message>
    <message>
        <source>The worksheet, as PDF</source>
        <translation>學習單，PDF 格式</translation>
    </message>
    <message>
        <source>The answer key, as PDF</source>
        <translation>參考答案，PDF 格式</translation>
    </message>
    <message>
        <source>How many versions with different numbers, up to 40</source>
        <translation>產生幾套不同的數值，最多 40 套</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers</source>
        <translation>相同的隨機種子給出相同的數值</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>紙張大小</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>There is no display for the window. See arcwise --help for the commands that need none.</source>
        <translation>沒有可用於顯示視窗的顯示器。無需顯示器的命令請參閱 arcwise --help。</translation>
    </message>
    <message>
        <source>The results of each step, or every line with its reason</source>
        <translation>只給每步的結果，或給出每一行及其理由</translation>
    </message>
    <message>
        <source>By areas, or by integrating</source>
        <translation>用面積，或用積分</translation>
    </message>
    <message>
        <source>The letters of the launch</source>
        <translation>發射量所用的字母</translation>
    </message>
    <message>
        <source>Exact values at special angles</source>
        <translation>特殊角用精確值</translation>
    </message>
    <message>
        <source>The parabola&apos;s three forms</source>
        <translation>拋物線的三種形式</translation>
    </message>
    <message>
        <source>Only the steps that lead to this result</source>
        <translation>只顯示得出這個結果的步驟</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>純文字、amsmath 的 LaTeX，或 MathML</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>圖上方的標題</translation>
    </message>
    <message>
        <source>State the values that made it</source>
        <translation>註明所用的數值</translation>
    </message>
    <message>
        <source>State the equations of its curves</source>
        <translation>註明各曲線的方程</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>請用 --claim 給出公式。</translation>
    </message>
    <message>
        <source>Tests a formula against a model</source>
        <translation>用模型檢驗一個公式</translation>
    </message>
    <message>
        <source>An equation in the model&apos;s own symbols</source>
        <translation>用模型自己的符號寫成的方程</translation>
    </message>
    <message>
        <source>An equation of the model %1; may be repeated</source>
        <translation>模型 %1 的一個方程；可重複</translation>
    </message>
    <message>
        <source>Only the model %1 takes --equation.</source>
        <translation>只有模型 %1 接受 --equation。</translation>
    </message>
    <message>
        <source>Only equations in the plane that have a letter can be fitted.</source>
        <translation>只有平面內且含字母的方程才能擬合。</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>代替 %1</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so say when: “%2 at t=1”.</source>
        <translation>%1 在運動中會變化，請指明時刻：「%2 at t=1」。</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>至多三個未知參數</translation>
    </message>
    <message>
        <source>A known result, or a state such as “y=5 at t=1”; may be repeated</source>
        <translation>已知的結果，或「y=5 at t=1」這樣的狀態；可重複</translation>
    </message>
    <message>
        <source>A point that the path must pass through; may be repeated</source>
        <translation>軌跡必須經過的點；可重複</translation>
    </message>
    <message>
        <source>A result or an unknown to make as large as possible</source>
        <translation>要使其儘量大的結果或未知量</translation>
    </message>
    <message>
        <source>A result or an unknown to make as small as possible</source>
        <translation>要使其儘量小的結果或未知量</translation>
    </message>
    <message>
        <source>The ground&apos;s view beside the observer&apos;s</source>
        <translation>地面視角與觀察者視角並排</translation>
    </message>
    <message>
        <source>A solid line through these points; may be repeated</source>
        <translation>經過這些點的實體折線；可重複</translation>
    </message>
    <message>
        <source>As seen by an observer with this velocity, or from another body</source>
        <translation>從具有此速度的觀察者或另一個物體看</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1：請給出成對的數，用小數點，例如 10,2.44。</translation>
    </message>
    <message>
        <source>seen-from: only a thrown body can have an observer.</source>
        <translation>seen-from：只有拋體才能有觀察者。</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. Give it a value, such as %1=0.</source>
        <translation>seen-from：沒有這個物體。請給它一個值，例如 %1=0。</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from：速率最大為 10⁸ m/s。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count：至少發射一發。</translation>
    </message>
    <message>
        <source>Say what varies with --vary, and what to measure with --result.</source>
        <translation>請用 --vary 指明什麼在變化，用 --result 指明測量什麼。</translation>
    </message>
    <message>
        <source>No shot has the result %1.</source>
        <translation>沒有一發具有結果 %1。</translation>
    </message>
    <message>
        <source>Fires many shots with scattered values</source>
        <translation>用有散佈的數值發射多次</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>一個參數的標準差；可重複</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>要測量的結果</translation>
    </message>
    <message>
        <source>How many shots, up to ten million (default: 10000)</source>
        <translation>發數，最多一千萬（預設：10000）</translation>
    </message>
    <message>
        <source>A point to hit</source>
        <translation>要命中的點</translation>
    </message>
    <message>
        <source>How near to it counts as a hit</source>
        <translation>離它多近算命中</translation>
    </message>
    <message>
        <source>scenery: only a thrown body can have “%1”.</source>
        <translation>scenery：只有拋體才能使用「%1」。</translation>
    </message>
    <message>
        <source>The slide&apos;s own, graph paper, or one such as cliff (default: own, but paper in print)</source>
        <translation>幻燈片自己的佈景、座標紙，或 cliff 等佈景（預設：own，列印時為 paper）</translation>
    </message>
    <message>
        <source>“%1” is read by this command, so it cannot be written too.</source>
        <translation>這個命令要讀取「%1」，所以不能同時寫入它。</translation>
    </message>
    <message>
        <source>variant: it must be from 1 to %1.</source>
        <translation>variant：必須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>Name from 1 to %1 files that were handed in, or their folder.</source>
        <translation>請給出 1 到 %1 個提交的檔案，或它們所在的資料夾。</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>沒有一個檔案可以批改。</translation>
    </message>
    <message>
        <source>Lists a lesson&apos;s questions and answers</source>
        <translation>列出一節課的問題和答案</translation>
    </message>
    <message>
        <source>With the numbers of this version of the worksheet, from 1</source>
        <translation>使用練習卷這個版本的數值，從 1 開始</translation>
    </message>
    <message>
        <source>Marks the homework that was handed in</source>
        <translation>批改提交的作業</translation>
    </message>
    <message>
        <source>Put the slide&apos;s video behind the stage</source>
        <translation>把幻燈片的影片放在場景後面</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from 不能晚於 --to。</translation>
    </message>
    <message>
        <source>it holds %1 trials (%2). Choose one with --run, or the columns with --columns</source>
        <translation>它包含 %1 次實驗 (%2)。請用 --run 選擇一次，或用 --columns 指定各欄</translation>
    </message>
    <message>
        <source>run: it must be from 1 to %1.</source>
        <translation>run：它必須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>反轉一個座標軸；可重複使用</translation>
    </message>
    <message>
        <source>The first time that counts, as the file has it</source>
        <translation>計入的最早時刻，以檔案中的時間為準</translation>
    </message>
    <message>
        <source>The last time that counts</source>
        <translation>計入的最晚時刻</translation>
    </message>
    <message>
        <source>Which trial, sheet or track, from 1</source>
        <translation>第幾次實驗、第幾張工作表或第幾條軌跡，從 1 算起</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>把表格寫入 .csv 或 .xlsx 檔案</translation>
    </message>
    <message>
        <source>Name one video, and say where the ball is with --start FRAME --at X,Y.</source>
        <translation>請指定一個影片，並用 --start FRAME --at X,Y 指出球的位置。</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at：請給出一個點，寫作 X,Y。</translation>
    </message>
    <message>
        <source>fps: it must be from 0.001 to 1000000.</source>
        <translation>fps：它必須在 0.001 到 1000000 之間。</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the length between them, such as 40,300,40,100,1m.</source>
        <translation>scale：請給出兩個不同的像素位置和它們之間的長度，例如 40,300,40,100,1m。</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>表格會覆蓋影片。請另選一個名稱。</translation>
    </message>
    <message>
        <source>Follows a ball through a video</source>
        <translation>在影片中追蹤一個球</translation>
    </message>
    <message>
        <source>The frame in which the ball is pointed out, from 0</source>
        <translation>在哪一影格指出球的位置，從 0 算起</translation>
    </message>
    <message>
        <source>Where it is, in pixels of the upright picture, with y downwards</source>
        <translation>球的位置，以擺正後畫面的像素計，y 向下</translation>
    </message>
    <message>
        <source>Its radius in pixels (default: found from the picture)</source>
        <translation>球的半徑，以像素計（預設：從畫面中測出）</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball is gone or at rest)</source>
        <translation>最後一影格（預設：直到球消失或靜止）</translation>
    </message>
    <message>
        <source>Follow it backwards from the start too</source>
        <translation>同時從起始影格向前回溯</translation>
    </message>
    <message>
        <source>Two pixels and the length between them</source>
        <translation>兩個像素位置和它們之間的長度</translation>
    </message>
    <message>
        <source>The pictures taken each second (default: as the file says)</source>
        <translation>每秒拍攝的影格數（預設：以檔案為準）</translation>
    </message>
    <message>
        <source>Packs a lesson into a link to the web page</source>
        <translation>把教材打包成指向網頁的連結</translation>
    </message>
    <message>
        <source>Where your school keeps Arcwise&apos;s page</source>
        <translation>學校存放 Arcwise 網頁的網址</translation>
    </message>
    <message>
        <source>Opens the window, with a lesson, a video or a table</source>
        <translation>開啟視窗，可帶一節課、一段影片或一個表格</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom takes at most %2. Put the file beside the page for a short link.</source>
        <translation>此連結有 %1 個字元，而 Google Classroom 最多接受 %2 個。把檔案放在網頁旁可得到短連結。</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>「%1」不符合 %2 的格式。</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>「%1」：作業的投影片編號為 1 到 %2。</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>「%1」：該投影片有 %2 個小題。</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>「%1」：該投影片有 %2 個選項。</translation>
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
        <source>That is a teacher&apos;s lesson. Name the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>那是教師的教材。請指定由 `arcwise assign` 產生的學生副本。</translation>
    </message>
    <message>
        <source>“%1” would be a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>「%1」是作業提交檔的名稱。成績檔名請以 .csv 或 .xlsx 結尾。</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s copy for students, as a new homework</source>
        <translation>產生教材的學生副本，作為一份新作業</translation>
    </message>
    <message>
        <source>The students&apos; copy</source>
        <translation>學生副本</translation>
    </message>
    <message>
        <source>Writes a hand-in from answers that a student gave on paper</source>
        <translation>根據學生的紙本作答產生提交檔</translation>
    </message>
    <message>
        <source>The student&apos;s name, which chooses her numbers</source>
        <translation>學生姓名，用於確定其數值</translation>
    </message>
    <message>
        <source>An answer as she wrote it. Slides and parts count from 1</source>
        <translation>學生所寫的答案。投影片和小題從 1 開始編號</translation>
    </message>
    <message>
        <source>Her choice in a vote, from 1</source>
        <translation>學生的投票選項，從 1 開始</translation>
    </message>
    <message>
        <source>The hand-in</source>
        <translation>提交檔</translation>
    </message>
    <message>
        <source>The marks, as CSV or .xlsx</source>
        <translation>成績，CSV 或 .xlsx 格式</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>請給出 --pupil，或者 --variant 和 --seed，二者擇一。</translation>
    </message>
    <message>
        <source>With the numbers that this student has for homework</source>
        <translation>使用該學生作業中的數值</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>同時把每次發射寫入 .csv 或 .xlsx 檔案</translation>
    </message>
    <message>
        <source>The file: %1</source>
        <translation>檔案：%1</translation>
    </message>
    <message>
        <source>The encoding of a text file, where its headings come out wrong</source>
        <translation>文字檔的編碼，用於欄標題顯示錯誤時</translation>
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
        <translation>哪個先落地？</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>自由落體</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>高度變為四倍</translation>
    </message>
    <message>
        <source>At the very top</source>
        <translation>在最高點</translation>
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
        <translation>推鉛球</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>從懸崖上拋出</translation>
    </message>
    <message>
        <source>Up and over the edge</source>
        <translation>從崖邊斜向拋射</translation>
    </message>
    <message>
        <source>How fast did it leave?</source>
        <translation>離開時有多快？</translation>
    </message>
    <message>
        <source>Aim straight at it</source>
        <translation>直接瞄準</translation>
    </message>
    <message>
        <source>A slower shot</source>
        <translation>慢一些的發射</translation>
    </message>
    <message>
        <source>Up the hill</source>
        <translation>拋向坡上</translation>
    </message>
    <message>
        <source>The best angle downhill</source>
        <translation>下坡的最佳角度</translation>
    </message>
    <message>
        <source>A baseball in air</source>
        <translation>空氣中的棒球</translation>
    </message>
    <message>
        <source>No air</source>
        <translation>無空氣</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>跳傘者</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>牛頓大砲</translation>
    </message>
    <message>
        <source>A pull that never weakens</source>
        <translation>永不減弱的拉力</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>射向高處</translation>
    </message>
    <message>
        <source>Which way does it point?</source>
        <translation>箭指向哪裡？</translation>
    </message>
    <message>
        <source>The shortest way on a globe</source>
        <translation>地球儀上的最短路線</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>向正東走？</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>橫跨太平洋</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>手動擬合</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模擬數據</translation>
    </message>
    <message>
        <source>Let least squares do it</source>
        <translation>交給最小平方法</translation>
    </message>
    <message>
        <source>Two balls leave a ledge</source>
        <translation>兩個球同時離開高臺</translation>
    </message>
    <message>
        <source>One ball is dropped as another is thrown.</source>
        <translation>一個球落下的同時，另一個球被水平丟擲。</translation>
    </message>
    <message>
        <source>Treat the fall and the motion across as two separate motions.</source>
        <translation>把下落和水平運動當作兩個獨立的運動。</translation>
    </message>
    <message>
        <source>Moving sideways holds a thing up.</source>
        <translation>水平運動能讓物體落得慢。</translation>
    </message>
    <message>
        <source>Start with two coins on the edge of a desk, and let the class listen. Take each vote before and after a minute of talk in pairs.</source>
        <translation>先用桌邊的兩枚硬幣演示，讓學生聽落地聲。每次投票在兩人討論一分鐘的前後各做一次。</translation>
    </message>
    <message>
        <source>One ball is dropped from {height}. At the same instant another is thrown level at {speed}. Which lands first, and when?</source>
        <translation>一個球從 {height} 高處落下。同一時刻，另一個球以 {speed} 水平丟擲。哪個先落地？何時落地？</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. Going sideways does not change the fall.</source>
        <translation>它們同時落地，用時 {flight_time}。水平運動不改變下落。</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are level at every flash.</source>
        <translation>慢速播放：每次閃光時兩球都在同一高度。</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>落下的球</translation>
    </message>
    <message>
        <source>Its path is shorter, but the thrown ball is faster along its own. Both fall the same height in the same way.</source>
        <translation>它的路徑較短，但丟擲的球沿自己的路徑走得更快。兩球以同樣的方式下落同樣的高度。</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>同時落地</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>丟擲的球</translation>
    </message>
    <message>
        <source>Its extra speed is all sideways, and so does nothing to bring it down.</source>
        <translation>它多出的速度全在水平方向，對下落沒有幫助。</translation>
    </message>
    <message>
        <source>What shape is the path?</source>
        <translation>軌跡是什麼形狀？</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which path does it take, and how far out does it land?</source>
        <translation>彈珠以 {speed} 從 {height} 高的桌面滾落。它走哪條路徑？落點有多遠？</translation>
    </message>
    <message>
        <source>It curves from the very edge: steady across, and ever faster down. It lands {range} out.</source>
        <translation>它一離開桌邊就開始彎曲：水平勻速，豎直越來越快。落點在 {range} 處。</translation>
    </message>
    <message>
        <source>Cartoons have taught the second path well. Ask when gravity would have to switch on.</source>
        <translation>動畫片讓第二條路徑深入人心。問問學生：重力要在什麼時候才開始起作用？</translation>
    </message>
    <message>
        <source>A straight slope</source>
        <translation>一條斜線</translation>
    </message>
    <message>
        <source>That needs a steady speed downwards. Gravity makes the fall faster all the time.</source>
        <translation>那需要豎直方向勻速。重力使下落不斷加快。</translation>
    </message>
    <message>
        <source>Out, and then down</source>
        <translation>先向前，再下落</translation>
    </message>
    <message>
        <source>The push does not run out, and gravity does not wait. Both motions go on together.</source>
        <translation>推力不會「用完」，重力也不會等待。兩個運動同時進行。</translation>
    </message>
    <message>
        <source>A curve</source>
        <translation>一條曲線</translation>
    </message>
    <message>
        <source>A ball thrown level from {1.height} lands as shown. Now it is thrown just as fast from {height}. How many times as far does it go?</source>
        <translation>從 {1.height} 高處水平丟擲的球，落點如圖。現在以同樣的速度從 {height} 高處丟擲。射程是原來的幾倍？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far. The time of a fall grows only with the square root of the height.</source>
        <translation>是原來的 {range / 1.range} 倍。下落時間只隨高度的平方根增長。</translation>
    </message>
    <message>
        <source>Many say four. Ask how fast the ball is falling in the extra height.</source>
        <translation>很多人會答四倍。問問他們：球在多出的那段高度裡下落得有多快？</translation>
    </message>
    <message>
        <source>From lower down</source>
        <translation>從較低處</translation>
    </message>
    <message>
        <source>A throw by flashlight</source>
        <translation>閃光燈下的拋體</translation>
    </message>
    <message>
        <source>Flashes at equal times take a throw apart.</source>
        <translation>等時間間隔的閃光把拋體運動分解開來。</translation>
    </message>
    <message>
        <source>Draw position, velocity and acceleration against time for both directions.</source>
        <translation>畫出兩個方向的位置、速度和加速度隨時間變化的影象。</translation>
    </message>
    <message>
        <source>At the top the ball stops, and nothing acts on it.</source>
        <translation>在最高點球停住了，也不受力。</translation>
    </message>
    <message>
        <source>Have a pupil sketch on the board before each reveal. The sketch stays under the true curve.</source>
        <translation>每次揭示前請一名學生在螢幕上畫草圖。草圖會留在真實曲線的下面。</translation>
    </message>
    <message>
        <source>Two shadows</source>
        <translation>兩個影子</translation>
    </message>
    <message>
        <source>A flashing lamp casts the ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. How far across is the ball after 2 s?</source>
        <translation>閃光燈把球的影子投在地面和牆上。畫出 $x$ 和 $y$ 隨時間變化的草圖。2 s 後球的水平位置是多少？</translation>
    </message>
    <message>
        <source>The shadow on the ground moves evenly, and is at {x at t=2}. The one on the wall slows, stops and comes back.</source>
        <translation>地面上的影子勻速移動，此時在 {x at t=2} 處。牆上的影子減速、停下，再返回。</translation>
    </message>
    <message>
        <source>Tie each row of dots to its graph.</source>
        <translation>把每一排點與它的影象對應起來。</translation>
    </message>
    <message>
        <source>Is it ever at rest?</source>
        <translation>它有靜止的時刻嗎？</translation>
    </message>
    <message>
        <source>The ball leaves at {speed}, {angle} above the ground. Sketch both parts of its velocity. How fast is it going at the top?</source>
        <translation>球以 {speed}、與地面成 {angle} 射出。畫出速度兩個分量的草圖。它在最高點的速度有多大？</translation>
    </message>
    <message>
        <source>It never stops. At the top only the vertical part is zero, and it still goes across at {vx at vy=0}.</source>
        <translation>它從不靜止。在最高點只有豎直分量為零，水平速度仍是 {vx at vy=0}。</translation>
    </message>
    <message>
        <source>Jump to the apex and look at the arrows.</source>
        <translation>跳到最高點，觀察箭頭。</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the top of its flight?</source>
        <translation>球在最高點的加速度是多少？</translation>
    </message>
    <message>
        <source>It is {gravity} downwards, at the top as everywhere else. The velocity is passing through zero, not staying there.</source>
        <translation>是 {gravity}，方向向下，與其他各處一樣。豎直速度只是經過零，並不停留。</translation>
    </message>
    <message>
        <source>If it were zero, what would the ball do next?</source>
        <translation>如果加速度為零，球接下來會怎樣？</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Then its velocity would stay as it is, and it would never come down.</source>
        <translation>那樣速度就不再改變，球永遠不會落下。</translation>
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
        <translation>沒有力推它向前。水平速度不變，是因為沒有力使它減速。</translation>
    </message>
    <message>
        <source>From one graph to another</source>
        <translation>從一個影象到另一個影象</translation>
    </message>
    <message>
        <source>Read a velocity from a position graph, and the other way round.</source>
        <translation>從位置影象讀出速度，再反過來。</translation>
    </message>
    <message>
        <source>Velocity is a slope, and displacement is an area.</source>
        <translation>速度是斜率，位移是面積。</translation>
    </message>
    <message>
        <source>A graph is a picture of the path.</source>
        <translation>影象就是軌跡的樣子。</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>每次揭示後，沿影象拖動並比較兩個讀數。</translation>
    </message>
    <message>
        <source>Here is the height against time. Sketch the vertical velocity. What is it after 3 s?</source>
        <translation>這是高度隨時間變化的影象。畫出豎直速度的草圖。3 s 時它是多少？</translation>
    </message>
    <message>
        <source>It is the slope of the height graph, and falls steadily. After 3 s it is {vy at t=3}: the ball is on its way down.</source>
        <translation>它是高度影象的斜率，均勻減小。3 s 時為 {vy at t=3}：球正在下落。</translation>
    </message>
    <message>
        <source>Many draw another hill. Ask where the first graph is flat.</source>
        <translation>很多人會再畫一個山包。問問第一個影象在哪裡是平的。</translation>
    </message>
    <message>
        <source>Here is the vertical velocity against time. Sketch the height. How high does the ball get?</source>
        <translation>這是豎直速度隨時間變化的影象。畫出高度的草圖。球能升多高？</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle up to the top makes {apex_height}, and the one below the axis takes it all back.</source>
        <translation>高度是影象下的面積。到最高點為止的三角形面積是 {apex_height}，軸下方的三角形又把它全部抵消。</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area rise and fall.</source>
        <translation>拖動游標，觀察面積先增後減。</translation>
    </message>
    <message>
        <source>On a train, under a plane</source>
        <translation>在火車上，在飛機下</translation>
    </message>
    <message>
        <source>One throw, seen from the ground and by someone who travels with it.</source>
        <translation>同一個拋體，分別從地面和隨行者的角度來看。</translation>
    </message>
    <message>
        <source>A thing that is let go keeps the velocity of whatever carried it.</source>
        <translation>被釋放的物體保持著載體的速度。</translation>
    </message>
    <message>
        <source>What you let go of is left behind.</source>
        <translation>鬆手的東西會被甩在後面。</translation>
    </message>
    <message>
        <source>Let a pupil walk steadily across the room and toss a ball straight up.</source>
        <translation>請一名學生勻速走過教室，同時豎直上拋一個球。</translation>
    </message>
    <message>
        <source>Straight up, on a train</source>
        <translation>在火車上豎直上拋</translation>
    </message>
    <message>
        <source>The train runs at a steady {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it come down?</source>
        <translation>火車以 {launcher_vx} 勻速行駛。乘客以 {speed} 豎直上拋一個球。球會落在哪裡？</translation>
    </message>
    <message>
        <source>Right by the passenger. The ball keeps the train’s speed, so both travel {range}.</source>
        <translation>就落在乘客身邊。球保持著火車的速度，兩者都前進了 {range}。</translation>
    </message>
    <message>
        <source>Ask what would change if the train braked.</source>
        <translation>問問如果火車剎車，結果會怎樣。</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>乘客後面</translation>
    </message>
    <message>
        <source>The ball had the train’s speed before it was thrown, and nothing takes that away.</source>
        <translation>球在丟擲前就有火車的速度，沒有什麼把它奪走。</translation>
    </message>
    <message>
        <source>By the passenger</source>
        <translation>乘客身邊</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>乘客前面</translation>
    </message>
    <message>
        <source>The throw was straight up, so it added nothing to the speed across.</source>
        <translation>球是豎直上拋的，水平速度沒有增加。</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>乘客看到什麼？</translation>
    </message>
    <message>
        <source>One sees a parabola and the other a straight line, but both see the same rise and fall, in {flight_time}.</source>
        <translation>一人看到拋物線，另一人看到直線，但看到的升降相同，用時都是 {flight_time}。</translation>
    </message>
    <message>
        <source>Neither view is the wrong one.</source>
        <translation>兩種看法都沒有錯。</translation>
    </message>
    <message>
        <source>A parcel from a plane</source>
        <translation>飛機空投包裹</translation>
    </message>
    <message>
        <source>A plane flies level at {speed}, {height} up, and lets a parcel go. Which path does someone on the ground see, and how far does it go?</source>
        <translation>飛機在 {height} 高處以 {speed} 水平飛行，放下一個包裹。地面上的人看到哪條路徑？它能飛多遠？</translation>
    </message>
    <message>
        <source>It stays under the plane all the way down, so it must be let go {range} early.</source>
        <translation>它在下落過程中始終位於飛機正下方，所以必須提前 {range} 投放。</translation>
    </message>
    <message>
        <source>Films shot from the plane make it look as if the parcel falls straight down or backwards.</source>
        <translation>從飛機上拍的影片讓包裹看起來是豎直下落或向後落的。</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向後</translation>
    </message>
    <message>
        <source>Only air could push it back, and even then only from the pilot’s point of view.</source>
        <translation>只有空氣能把它往後推，而且那也只是從飛行員的角度看。</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>豎直向下</translation>
    </message>
    <message>
        <source>That is what the pilot sees. From the ground it still has the plane’s speed.</source>
        <translation>那是飛行員看到的。從地面看，它仍有飛機的速度。</translation>
    </message>
    <message>
        <source>Throws that land lower than they start.</source>
        <translation>落點低於起點的拋體。</translation>
    </message>
    <message>
        <source>Find a flight time from a quadratic, and choose the root that makes sense.</source>
        <translation>用二次方程求飛行時間，並選出合理的根。</translation>
    </message>
    <message>
        <source>The way down always takes as long as the way up.</source>
        <translation>下落和上升的時間總是相同。</translation>
    </message>
    <message>
        <source>Open the step for the flight time with Why?, and ask what the other root means.</source>
        <translation>用「為什麼？」展開飛行時間那一步，問問另一個根是什麼意思。</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed} and {angle} from a cliff {height} high. Mark where it meets the water. How long is it in the air?</source>
        <translation>石塊以 {speed}、{angle} 從 {height} 高的懸崖丟擲。標出它的落水點。它在空中多久？</translation>
    </message>
    <message>
        <source>It rises for {apex_time} and lands after {flight_time}. The way down is longer, so the top is not halfway.</source>
        <translation>它上升 {apex_time}，在 {flight_time} 後落水。下落的路更長，所以最高點不在中間。</translation>
    </message>
    <message>
        <source>Twice the time to the top only brings it back level with the cliff.</source>
        <translation>上升時間的兩倍只能讓它回到崖頂的高度。</translation>
    </message>
    <message>
        <source>Up or down?</source>
        <translation>向上還是向下？</translation>
    </message>
    <message>
        <source>Two stones leave the cliff at {speed}, one upwards and one downwards. Which hits the water faster, and how fast?</source>
        <translation>兩個石塊都以 {speed} 離開懸崖，一個斜向上，一個斜向下。哪個入水更快？有多快？</translation>
    </message>
    <message>
        <source>Both hit at {impact_speed}. The first passes the cliff top again just as fast as the second left it.</source>
        <translation>兩者入水速度都是 {impact_speed}。第一個石塊回到崖頂高度時，速度與第二個出發時一樣。</translation>
    </message>
    <message>
        <source>Energy gives the same answer in one line.</source>
        <translation>用能量一行就能得到同樣的答案。</translation>
    </message>
    <message>
        <source>The upward one</source>
        <translation>向上拋的</translation>
    </message>
    <message>
        <source>It falls farther, but it lost just that much speed on the way up.</source>
        <translation>它下落得更多，但上升時恰好損失了那麼多速度。</translation>
    </message>
    <message>
        <source>The downward one</source>
        <translation>向下拋的</translation>
    </message>
    <message>
        <source>It gets there sooner, which is not the same as faster.</source>
        <translation>它到得更早，但這不等於更快。</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>一樣快</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>向上拋</translation>
    </message>
    <message>
        <source>A ball rolls off a level cliff {height} high, and lands {range} out. How fast was it going?</source>
        <translation>球從 {height} 高的水平崖頂滾落，落在 {range} 遠處。它原來的速度是多少？</translation>
    </message>
    <message>
        <source>The fall takes {flight_time} whatever its speed. To cover {range} in that time it needs {speed}.</source>
        <translation>不論速度多大，下落都需要 {flight_time}。要在這段時間內走完 {range}，速度須為 {speed}。</translation>
    </message>
    <message>
        <source>The time links the two directions. Find it first.</source>
        <translation>時間把兩個方向聯絡起來。先求時間。</translation>
    </message>
    <message>
        <source>How far does it go?</source>
        <translation>它能飛多遠？</translation>
    </message>
    <message>
        <source>Build the formula for the range, and use it.</source>
        <translation>推導射程公式並加以運用。</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and read from it how the range scales.</source>
        <translation>推導 R = v₀² sin 2θ / g，並從中看出射程如何變化。</translation>
    </message>
    <message>
        <source>Twice the speed gives twice the range.</source>
        <translation>速度加倍，射程也加倍。</translation>
    </message>
    <message>
        <source>Ctrl+D opens every line of the algebra. In homework a formula is as good an answer as a number.</source>
        <translation>Ctrl+D 可展開每一行代數。作業中公式和數值一樣可以作為答案。</translation>
    </message>
    <message>
        <source>Time first, then distance</source>
        <translation>先求時間，再求距離</translation>
    </message>
    <message>
        <source>A cannon fires at {speed} and {angle} over level ground. How long is the ball in the air, and how far does it go?</source>
        <translation>大炮以 {speed}、{angle} 在平地上發射。炮彈在空中多久？能飛多遠？</translation>
    </message>
    <message>
        <source>The vertical motion gives {flight_time}, and the motion across then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>豎直運動給出 {flight_time}，再由水平運動得到 $R = v_0^2 sin(2θ)/g = {range}$。</translation>
    </message>
    <message>
        <source>Let the class put the two formulas together before you show it.</source>
        <translation>先讓學生自己把兩個公式合起來，再揭示。</translation>
    </message>
    <message>
        <source>More powder</source>
        <translation>更多火藥</translation>
    </message>
    <message>
        <source>The first shot left at {1.speed}. This one leaves at {speed}, at the same angle. How much farther does it go?</source>
        <translation>第一發以 {1.speed} 射出。這一發以 {speed}、同樣的角度射出。射程變為多少？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far: it goes across faster, and stays up longer too. So $R ∝ v_0^2$.</source>
        <translation>是原來的 {range / 1.range} 倍：水平速度更大，在空中也更久。所以 $R ∝ v_0^2$。</translation>
    </message>
    <message>
        <source>Point to the two places where the speed enters the working.</source>
        <translation>指出速度在推導中出現的兩處。</translation>
    </message>
    <message>
        <source>Twice as far</source>
        <translation>兩倍</translation>
    </message>
    <message>
        <source>That counts the speed across, and forgets the longer time in the air.</source>
        <translation>這隻考慮了水平速度，忘了飛行時間也變長了。</translation>
    </message>
    <message>
        <source>Four times as far</source>
        <translation>四倍</translation>
    </message>
    <message>
        <source>Less than twice</source>
        <translation>不到兩倍</translation>
    </message>
    <message>
        <source>Air would take some away, but there is none here.</source>
        <translation>空氣會使射程減小，但這裡沒有空氣。</translation>
    </message>
    <message>
        <source>The first shot</source>
        <translation>第一發</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. How many times as far does it go as on the Earth?</source>
        <translation>同樣的炮彈在月球上發射，那裡 $g = {gravity}$。射程是地球上的幾倍？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far, since $R ∝ 1/g$.</source>
        <translation>是 {range / 1.range} 倍，因為 $R ∝ 1/g$。</translation>
    </message>
    <message>
        <source>The path keeps its shape. Only its size changes.</source>
        <translation>軌跡形狀不變，只是大小改變。</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>在地球上</translation>
    </message>
    <message>
        <source>Choosing the angle</source>
        <translation>選擇角度</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>射程如何隨發射角變化。</translation>
    </message>
    <message>
        <source>Explain why the range has a greatest value, and when its angle changes.</source>
        <translation>解釋射程為什麼有最大值，以及最佳角度何時改變。</translation>
    </message>
    <message>
        <source>The best angle is always 45°.</source>
        <translation>最佳角度總是 45°。</translation>
    </message>
    <message>
        <source>A garden hose shows all three slides.</source>
        <translation>用一根水管就能演示這三張幻燈片。</translation>
    </message>
    <message>
        <source>A low shot and a high one</source>
        <translation>一低一高</translation>
    </message>
    <message>
        <source>The high shot has more time and less speed across, in just the same proportion.</source>
        <translation>高的那一發時間更長、水平速度更小，兩者恰好成反比。</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>It goes across more slowly, but it has longer to do so.</source>
        <translation>它的水平速度較小，但飛行時間更長。</translation>
    </message>
    <message>
        <source>In the same place</source>
        <translation>同一處</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>更遠</translation>
    </message>
    <message>
        <source>It stays up longer, but it goes across more slowly.</source>
        <translation>它在空中更久，但水平速度較小。</translation>
    </message>
    <message>
        <source>The low shot</source>
        <translation>低的一發</translation>
    </message>
    <message>
        <source>The farthest shot</source>
        <translation>最遠的一發</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. At {speed}, which angle fires farthest?</source>
        <translation>畫出射程隨發射角變化的草圖。速度為 {speed} 時，哪個角度射得最遠？</translation>
    </message>
    <message>
        <source>{angle}, where $sin(2θ)$ is greatest. It reaches {range}.</source>
        <translation>是 {angle}，此時 $sin(2θ)$ 最大。射程為 {range}。</translation>
    </message>
    <message>
        <source>The peak is flat: a few degrees off costs almost nothing.</source>
        <translation>峰頂很平：偏差幾度幾乎沒有損失。</translation>
    </message>
    <message>
        <source>A shot leaves the hand {height} above the ground, at {speed}. What is the best angle now?</source>
        <translation>鉛球在離地 {height} 處以 {speed} 出手。現在的最佳角度是多少？</translation>
    </message>
    <message>
        <source>A little lower: {angle}. The height gives it time for nothing, so more of the speed can go across.</source>
        <translation>略低一些：{angle}。高度白送了一段時間，所以可以把更多速度用在水平方向。</translation>
    </message>
    <message>
        <source>Raise the launch and watch the best angle fall.</source>
        <translation>提高出手點，觀察最佳角度變小。</translation>
    </message>
    <message>
        <source>That holds only when it lands at the height that it left.</source>
        <translation>只有落點與起點等高時才是這樣。</translation>
    </message>
    <message>
        <source>It already has extra time from the height. What it lacks is speed across.</source>
        <translation>高度已經給了它額外的時間。它缺的是水平速度。</translation>
    </message>
    <message>
        <source>One parabola, three ways</source>
        <translation>一條拋物線，三種寫法</translation>
    </message>
    <message>
        <source>The path as a quadratic, for a mathematics class.</source>
        <translation>把軌跡看作二次函式，適合數學課。</translation>
    </message>
    <message>
        <source>Read the start, the top and the landing from the standard, vertex and factored forms.</source>
        <translation>從一般式、頂點式和交點式讀出起點、最高點和落點。</translation>
    </message>
    <message>
        <source>The three forms are three different curves.</source>
        <translation>三種形式是三條不同的曲線。</translation>
    </message>
    <message>
        <source>After the answer, All steps shows the three forms with today’s numbers.</source>
        <translation>揭示答案後，「全部步驟」會用當前數值給出三種形式。</translation>
    </message>
    <message>
        <source>Where is the vertex?</source>
        <translation>頂點在哪裡？</translation>
    </message>
    <message>
        <source>The path is $y = ax^2 + bx + c$, for a throw from {height} at {speed} and {angle}. Where is its vertex?</source>
        <translation>從 {height} 高處以 {speed}、{angle} 丟擲，軌跡為 $y = ax^2 + bx + c$。它的頂點在哪裡？</translation>
    </message>
    <message>
        <source>At {apex_x} across and {apex_height} up. The vertex form $y = a(x - p)^2 + q$ shows both at a glance.</source>
        <translation>在水平 {apex_x}、高 {apex_height} 處。頂點式 $y = a(x - p)^2 + q$ 一眼就能看出這兩個值。</translation>
    </message>
    <message>
        <source>The standard form shows only the start: c is the launch height.</source>
        <translation>一般式只顯示起點：c 就是丟擲高度。</translation>
    </message>
    <message>
        <source>Two roots, one landing</source>
        <translation>兩個根，一個落點</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. One root is the landing: find it. What is the other?</source>
        <translation>交點式為 $y = a(x - r)(x - s)$。一個根是落點，把它求出來。另一個根是什麼？</translation>
    </message>
    <message>
        <source>It lands at {range}. The other root lies behind the thrower, where the same parabola would have left the ground.</source>
        <translation>它落在 {range} 處。另一個根在投擲者身後，是同一條拋物線本該離開地面的位置。</translation>
    </message>
    <message>
        <source>The vertex lies midway between the two roots.</source>
        <translation>頂點位於兩根的正中間。</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>丟擲點</translation>
    </message>
    <message>
        <source>A root has a height of zero, and the launch is above the ground.</source>
        <translation>根處的高度為零，而丟擲點在地面上方。</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>在投擲者身後</translation>
    </message>
    <message>
        <source>There is no other</source>
        <translation>沒有另一個根</translation>
    </message>
    <message>
        <source>The parabola goes on to the left, although the ball never did.</source>
        <translation>拋物線向左延伸，只是球沒有經過那裡。</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>擊中目標</translation>
    </message>
    <message>
        <source>Aiming, and two challenges with one shot each.</source>
        <translation>瞄準，以及兩道只有一次機會的挑戰。</translation>
    </message>
    <message>
        <source>Find the launch that takes a throw through a given point.</source>
        <translation>求出使拋體經過給定點的發射條件。</translation>
    </message>
    <message>
        <source>To hit a thing, point at it.</source>
        <translation>想擊中什麼，就對準什麼。</translation>
    </message>
    <message>
        <source>The last two slides are challenges when they are set as homework.</source>
        <translation>作為作業佈置時，最後兩張幻燈片是挑戰題。</translation>
    </message>
    <message>
        <source>The cannon points straight at the target, and fires at {speed}. How high is the shot when it has gone 25 m across?</source>
        <translation>大炮正對目標，以 {speed} 發射。炮彈水平前進 25 m 時有多高？</translation>
    </message>
    <message>
        <source>Only {y at x=25}, with the target at {target_y}. It has fallen below the aim line, as far as anything dropped in that time.</source>
        <translation>只有 {y at x=25}，而目標高 {target_y}。它落到了瞄準線下方，下落量與同一時間內的自由落體相同。</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>炮彈越快偏得越少，但總是打不中。</translation>
    </message>
    <message>
        <source>Which angle hits it?</source>
        <translation>哪個角度能擊中？</translation>
    </message>
    <message>
        <source>The target is {target_x} away and {target_y} up. The cannon fires at {speed}. Find an angle that hits it. Is there only one?</source>
        <translation>目標在 {target_x} 遠、{target_y} 高處。大炮以 {speed} 發射。求能擊中它的角度。只有一個嗎？</translation>
    </message>
    <message>
        <source>There are two, since the equation is a quadratic in $tan θ$: a low arc at {angle}, and a high one.</source>
        <translation>有兩個，因為方程是關於 $tan θ$ 的二次方程：{angle} 的低弧線，還有一條高弧線。</translation>
    </message>
    <message>
        <source>Slow the shot until the two arcs become one.</source>
        <translation>減小速度，直到兩條弧線合為一條。</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罰球</translation>
    </message>
    <message>
        <source>She lets go at {height} and {angle}. The hoop is {target_x} away and {target_y} up. How fast must she throw?</source>
        <translation>她在 {height} 高處以 {angle} 出手。籃圈在 {target_x} 遠、{target_y} 高處。她該以多大速度投出？</translation>
    </message>
    <message>
        <source>At {speed}. The hoop forgives only about one per cent either way.</source>
        <translation>速度為 {speed}。籃圈只容許大約百分之一的偏差。</translation>
    </message>
    <message>
        <source>Ask why good players throw high.</source>
        <translation>問問為什麼好球員都投得高。</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>猴子與香蕉</translation>
    </message>
    <message>
        <source>Feed a monkey that lets go as you fire.</source>
        <translation>給一隻在你發射時鬆手的猴子送香蕉。</translation>
    </message>
    <message>
        <source>Two things that fall together keep their places relative to each other.</source>
        <translation>一起下落的兩個物體，相對位置不受重力影響。</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>必須瞄準下落目標的下方。</translation>
    </message>
    <message>
        <source>Set gravity to its least after the first slide: the aim still works.</source>
        <translation>第一張之後把重力調到最小：這樣瞄準仍然有效。</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>香蕉飛到哪裡？</translation>
    </message>
    <message>
        <source>The cannon points straight at the monkey, who lets go just as it fires. Where does the banana pass?</source>
        <translation>大炮正對著猴子，猴子在發射的瞬間鬆手。香蕉從哪裡經過？</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the aim line in the same time.</source>
        <translation>猴子接住了它。在同樣的時間裡，兩者從瞄準線下落了同樣的距離。</translation>
    </message>
    <message>
        <source>Playing pauses at the catch. Compare the two falls there.</source>
        <translation>接住時播放會暫停。在那裡比較兩者的下落量。</translation>
    </message>
    <message>
        <source>Over its head</source>
        <translation>從頭頂飛過</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls from its line just as far.</source>
        <translation>猴子在下落，但香蕉也從瞄準線下落了同樣多。</translation>
    </message>
    <message>
        <source>Into its hands</source>
        <translation>正好到手裡</translation>
    </message>
    <message>
        <source>Under its feet</source>
        <translation>從腳下飛過</translation>
    </message>
    <message>
        <source>That would be so if the monkey held on.</source>
        <translation>猴子不鬆手才會這樣。</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana leaves at only {speed}. How high is it when it gets to the tree, 20 m away?</source>
        <translation>瞄準方向不變，但香蕉的速度只有 {speed}。它到達 20 m 外的樹時有多高？</translation>
    </message>
    <message>
        <source>At {y at x=20}, and so is the monkey. A slower shot meets it lower down.</source>
        <translation>在 {y at x=20} 高處，猴子也在那裡。速度越慢，相遇點越低。</translation>
    </message>
    <message>
        <source>Drag the speed, and watch the meeting slide down the monkey’s fall.</source>
        <translation>拖動速度，觀察相遇點沿猴子的下落路線下移。</translation>
    </message>
    <message>
        <source>Can it fail?</source>
        <translation>會失敗嗎？</translation>
    </message>
    <message>
        <source>Now the banana leaves at {speed}. Where does it come down?</source>
        <translation>現在香蕉以 {speed} 射出。它落在哪裡？</translation>
    </message>
    <message>
        <source>After {range}, short of the tree. The aim fails only because the ground gets in the way.</source>
        <translation>落在 {range} 處，還沒到樹下。瞄準失敗只是因為地面擋住了。</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any speed would do.</source>
        <translation>如果下面有足夠深的坑，任何速度都行。</translation>
    </message>
    <message>
        <source>Two balls in the air</source>
        <translation>空中的兩個球</translation>
    </message>
    <message>
        <source>When and where two throws meet.</source>
        <translation>兩個拋體何時何地相遇。</translation>
    </message>
    <message>
        <source>Use relative motion, in which gravity drops out.</source>
        <translation>運用相對運動，其中重力被消去。</translation>
    </message>
    <message>
        <source>If the paths cross, the balls collide.</source>
        <translation>軌跡相交，兩球就會相撞。</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to ride on one of the balls.</source>
        <translation>第一張之後，用「新增」裡的運動觀察者，坐到其中一個球上看。</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>它們會相撞嗎？</translation>
    </message>
    <message>
        <source>Two cannons fire at each other at the same instant, at {speed} and {b_speed}. Their paths cross. Do the balls collide?</source>
        <translation>兩門大炮同時對射，速度分別為 {speed} 和 {b_speed}。兩條軌跡相交。兩球會相撞嗎？</translation>
    </message>
    <message>
        <source>No: they pass the crossing at different times, and are never closer than {closest_distance}.</source>
        <translation>不會：它們經過交點的時刻不同，最近也相距 {closest_distance}。</translation>
    </message>
    <message>
        <source>They collide only if their vertical speeds match. Let the class find such a pair.</source>
        <translation>只有豎直速度相同時才會相撞。讓學生找出這樣的一組值。</translation>
    </message>
    <message>
        <source>Yes, where they cross</source>
        <translation>會，在交點處</translation>
    </message>
    <message>
        <source>A path says where, but not when. They must be there at the same time.</source>
        <translation>軌跡只說明位置，不說明時刻。兩球必須同時到達那裡。</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>不會，它們錯過了</translation>
    </message>
    <message>
        <source>Up meets down</source>
        <translation>一上一下</translation>
    </message>
    <message>
        <source>One ball is fired straight up at {speed}, just as another is dropped from {b_height} above it. When do they meet?</source>
        <translation>一個球以 {speed} 豎直上拋，同時另一個球從它正上方 {b_height} 處落下。它們何時相遇？</translation>
    </message>
    <message>
        <source>After {closest_time}. Gravity pulls both alike, so the gap closes at a steady {speed}.</source>
        <translation>在 {closest_time} 後。重力對兩者的作用相同，所以間距以 {speed} 勻速縮小。</translation>
    </message>
    <message>
        <source>Change gravity: the place changes, and the time does not.</source>
        <translation>改變重力：相遇的位置改變，時間不變。</translation>
    </message>
    <message>
        <source>On a hillside</source>
        <translation>在山坡上</translation>
    </message>
    <message>
        <source>Throwing up a hill and down it.</source>
        <translation>向坡上和坡下拋射。</translation>
    </message>
    <message>
        <source>Find where a parabola meets a sloping line.</source>
        <translation>求拋物線與斜線的交點。</translation>
    </message>
    <message>
        <source>A throw always lands on its way down, at its starting height.</source>
        <translation>拋體總是在下落途中、在起點的高度落地。</translation>
    </message>
    <message>
        <source>The best angle halves the angle between the slope and the vertical. Let the class find that rule.</source>
        <translation>最佳方向平分坡面與豎直方向的夾角。讓學生自己發現這條規律。</translation>
    </message>
    <message>
        <source>The ground rises at {slope}. The cannon fires at {speed} and {angle}. Mark where the ball lands. How long does it fly?</source>
        <translation>地面以 {slope} 上升。大炮以 {speed}、{angle} 發射。標出落點。它飛行多久？</translation>
    </message>
    <message>
        <source>The hill comes up to meet it after {flight_time}, {range} across.</source>
        <translation>{flight_time} 後它碰到山坡，水平距離為 {range}。</translation>
    </message>
    <message>
        <source>Steepen the hill until the ball lands while it is still rising.</source>
        <translation>加大坡度，直到球還在上升時就落地。</translation>
    </message>
    <message>
        <source>The ground now slopes at {slope}. Which launch angle reaches farthest down it?</source>
        <translation>現在地面坡度為 {slope}。哪個發射角射得最遠？</translation>
    </message>
    <message>
        <source>{angle}, which is halfway between the slope and straight up.</source>
        <translation>是 {angle}，正好平分坡面與豎直向上的方向。</translation>
    </message>
    <message>
        <source>Move the slope through zero, and then uphill.</source>
        <translation>把坡度調過零，再調成上坡。</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>彈跳的球</translation>
    </message>
    <message>
        <source>Each bounce is a smaller copy of the last.</source>
        <translation>每次彈跳都是上一次的縮小版。</translation>
    </message>
    <message>
        <source>Use the bounciness, and sum a geometric series.</source>
        <translation>運用恢復係數，並求等比級數的和。</translation>
    </message>
    <message>
        <source>Endless bounces must take for ever.</source>
        <translation>無窮多次彈跳必定永不停止。</translation>
    </message>
    <message>
        <source>Drop a real ball beside a metre rule first, and find its bounciness.</source>
        <translation>先在米尺旁讓真實的球落下，測出它的恢復係數。</translation>
    </message>
    <message>
        <source>The first rebound</source>
        <translation>第一次反彈</translation>
    </message>
    <message>
        <source>A ball falls from {height}. It leaves the floor at {restitution} of the speed at which it arrived. How much of its height does it get back?</source>
        <translation>球從 {height} 高處落下。它離開地面的速度是到達時的 {restitution} 倍。它能回到原高度的多少？</translation>
    </message>
    <message>
        <source>Less than that share: the height goes with the square of the speed, so it keeps $e^2$ of it.</source>
        <translation>比這個比例小：高度與速度的平方成正比，所以只保留 $e^2$。</translation>
    </message>
    <message>
        <source>Read two heights from the chart and divide them.</source>
        <translation>從影象上讀出兩個高度，再相除。</translation>
    </message>
    <message>
        <source>The same share, $e$</source>
        <translation>同樣的比例 $e$</translation>
    </message>
    <message>
        <source>That is the share of the speed. Half the speed reaches only a quarter of the height.</source>
        <translation>那是速度的比例。一半的速度只能到達四分之一的高度。</translation>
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
        <translation>每次彈跳都把一部分能量變成熱和聲。</translation>
    </message>
    <message>
        <source>Does it ever stop?</source>
        <translation>它會停下來嗎？</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball falls from {height}. For how long does it bounce?</source>
        <translation>每次彈跳的時間是上一次的 {restitution} 倍。球從 {height} 高處落下。它一共彈跳多久？</translation>
    </message>
    <message>
        <source>For {total_time}. The bounces never run out, but their times make a geometric series with a finite sum.</source>
        <translation>共 {total_time}。彈跳次數沒有盡頭，但各次時間構成等比級數，其和有限。</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the clicks run together, and stop.</source>
        <translation>聽一聽乒乓球：響聲越來越密，然後停止。</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>測量 g</translation>
    </message>
    <message>
        <source>Match a model to the points of a tracked throw. The data here are simulated.</source>
        <translation>讓模型與跟蹤得到的點吻合。這裡的資料是模擬的。</translation>
    </message>
    <message>
        <source>Get g from measurements, with its uncertainty.</source>
        <translation>由測量資料求出 g 及其不確定度。</translation>
    </message>
    <message>
        <source>A good fit goes through every point.</source>
        <translation>好的擬合必須經過每一個點。</translation>
    </message>
    <message>
        <source>Gravity: the launch sets how the path starts, and $g$ how quickly it bends away.</source>
        <translation>重力：發射條件決定軌跡如何開始，$g$ 決定它彎得多快。</translation>
    </message>
    <message>
        <source>Match the first few points with the speed and the angle, and only then touch gravity.</source>
        <translation>先用速度和角度對準最初幾個點，然後再調重力。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>It also changes how far apart the first points are.</source>
        <translation>它還會改變最初幾個點的間距。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>It turns the start of the path as well.</source>
        <translation>它還會改變軌跡起始的方向。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Estimate $g$ from the slope of the vertical velocity. If the model is right, what should be left over?</source>
        <translation>由豎直速度的斜率估計 $g$。如果模型正確，剩下的殘差應該是什麼樣？</translation>
    </message>
    <message>
        <source>Only scatter, with no pattern. The slope gives $g$, and the scatter its uncertainty.</source>
        <translation>只有無規律的散佈。斜率給出 $g$，散佈給出它的不確定度。</translation>
    </message>
    <message>
        <source>A bow in the residuals would mean that something is missing, such as air.</source>
        <translation>殘差若呈弓形，說明漏掉了什麼，比如空氣。</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation>什麼都不剩</translation>
    </message>
    <message>
        <source>Every measurement has some error. A curve through them all would follow the errors too.</source>
        <translation>每次測量都有誤差。經過所有點的曲線也會跟著誤差走。</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>無規律的散佈</translation>
    </message>
    <message>
        <source>Now with air</source>
        <translation>加上空氣</translation>
    </message>
    <message>
        <source>What drag does to a flight and to a fall.</source>
        <translation>空氣阻力如何影響飛行和下落。</translation>
    </message>
    <message>
        <source>Describe a flight with drag, and find a terminal speed.</source>
        <translation>描述有阻力的飛行，並求出收尾速度。</translation>
    </message>
    <message>
        <source>Air only makes the same parabola smaller.</source>
        <translation>空氣只是讓同一條拋物線變小。</translation>
    </message>
    <message>
        <source>No formula gives these paths, so the program follows them in small steps. Say so.</source>
        <translation>這些軌跡沒有公式，程式是一小步一小步算出來的。請向學生說明。</translation>
    </message>
    <message>
        <source>The dashed path is a hit at {speed} with no air. Sketch the real one. What is its shape?</source>
        <translation>虛線是沒有空氣時以 {speed} 擊出的軌跡。畫出真實的軌跡。它是什麼形狀？</translation>
    </message>
    <message>
        <source>It comes down more steeply than it went up, and lands at {range} in place of {1.range}.</source>
        <translation>它下落時比上升時更陡，落在 {range} 處，而不是 {1.range}。</translation>
    </message>
    <message>
        <source>The chart shows why: the speed across keeps falling.</source>
        <translation>影象說明了原因：水平速度一直在減小。</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>較小的拋物線</translation>
    </message>
    <message>
        <source>A parabola needs a steady speed across, and the air keeps taking that away.</source>
        <translation>拋物線要求水平速度不變，而空氣不斷使它減小。</translation>
    </message>
    <message>
        <source>Steeper coming down</source>
        <translation>下落時更陡</translation>
    </message>
    <message>
        <source>Steeper going up</source>
        <translation>上升時更陡</translation>
    </message>
    <message>
        <source>It is fastest across at the start, so that is where the path is flattest.</source>
        <translation>開始時水平速度最大，所以那裡的軌跡最平。</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps from a balloon. Sketch her speed against time. What is the fastest that she can fall?</source>
        <translation>質量 {mass} 的跳傘者跨出熱氣球。畫出她的速率隨時間變化的草圖。她最快能落多快？</translation>
    </message>
    <message>
        <source>{terminal_speed}. Drag grows with speed until it equals her weight, and then she speeds up no more.</source>
        <translation>是 {terminal_speed}。阻力隨速度增大，直到等於她的重力，此後她不再加速。</translation>
    </message>
    <message>
        <source>No net force does not mean no motion.</source>
        <translation>合力為零不等於不運動。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>How a spinning ball leaves its parabola.</source>
        <translation>旋轉的球如何偏離拋物線。</translation>
    </message>
    <message>
        <source>Lift acts across the motion, and the spin decides which way.</source>
        <translation>升力垂直於運動方向，旋轉決定它朝哪一邊。</translation>
    </message>
    <message>
        <source>Spin matters only once the ball bounces.</source>
        <translation>旋轉只在球彈起時才起作用。</translation>
    </message>
    <message>
        <source>The lift follows a fit for baseballs, so take the numbers as rough.</source>
        <translation>升力採用的是棒球的擬合公式，所以數值只是大致的。</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>下旋</translation>
    </message>
    <message>
        <source>The dashed path is a golf drive at {speed} with no spin. Now it has backspin. Where does it land?</source>
        <translation>虛線是以 {speed} 擊出、不旋轉的高爾夫球。現在它帶有下旋。它落在哪裡？</translation>
    </message>
    <message>
        <source>At {range} in place of {1.range}. Backspin turns the air downwards, so the air holds the ball up.</source>
        <translation>落在 {range} 處，而不是 {1.range}。下旋把空氣推向下方，空氣就把球托起。</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>在飛行途中暫停，觀察三個力。</translation>
    </message>
    <message>
        <source>Backspin holds a ball back when it bounces. In the air it lifts.</source>
        <translation>下旋在球彈起時使它減速。在空中它產生升力。</translation>
    </message>
    <message>
        <source>In a vacuum, yes. In air the spin gives a force.</source>
        <translation>在真空中是這樣。在空氣中旋轉會產生力。</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>不旋轉</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>任意球</translation>
    </message>
    <message>
        <source>With no spin this kick goes over the bar. Which spin could bring it under?</source>
        <translation>不旋轉時，這一腳會高出橫樑。哪種旋轉能讓它鑽入球門？</translation>
    </message>
    <message>
        <source>Topspin. Its lift points down, so the ball can be struck hard and still dip.</source>
        <translation>上旋。它的升力向下，所以球可以踢得很重卻仍會下墜。</translation>
    </message>
    <message>
        <source>Bring the spin back towards zero until it hits the bar.</source>
        <translation>把旋轉調回零附近，直到球擊中橫樑。</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>上旋</translation>
    </message>
    <message>
        <source>That lifts it, and sends it higher still.</source>
        <translation>那會把球托起，使它飛得更高。</translation>
    </message>
    <message>
        <source>No two shots alike</source>
        <translation>沒有兩發完全相同</translation>
    </message>
    <message>
        <source>Small errors in the launch, and what they do to the range.</source>
        <translation>發射時的小誤差，以及它們對射程的影響。</translation>
    </message>
    <message>
        <source>An error matters as much as the slope of the result against it.</source>
        <translation>誤差的影響大小取決於結果對它的斜率。</translation>
    </message>
    <message>
        <source>The same error always does the same harm.</source>
        <translation>同樣的誤差總是造成同樣的偏差。</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>與班級用彈簧發射器得到的結果作比較。</translation>
    </message>
    <message>
        <source>An unsteady aim</source>
        <translation>不穩的瞄準</translation>
    </message>
    <message>
        <source>The aim wobbles by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>瞄準方向有兩度左右的晃動。在哪個角度附近落點最集中？</translation>
    </message>
    <message>
        <source>Near 45°. The range is at its peak there, so a small change of angle hardly changes it.</source>
        <translation>在 45° 附近。那裡射程處於峰值，角度稍有變化幾乎不影響它。</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>15° 附近</translation>
    </message>
    <message>
        <source>The shots are short, but the range changes fastest with the angle there.</source>
        <translation>那裡射程短，但射程隨角度變化得最快。</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>45° 附近</translation>
    </message>
    <message>
        <source>It is all the same</source>
        <translation>都一樣</translation>
    </message>
    <message>
        <source>The same wobble matters more where the range changes faster.</source>
        <translation>射程變化越快的地方，同樣的晃動影響越大。</translation>
    </message>
    <message>
        <source>Uneven powder</source>
        <translation>不均勻的火藥</translation>
    </message>
    <message>
        <source>Now the aim is steady, but the speed varies by 2%. By how much does the range vary?</source>
        <translation>現在瞄準穩定，但速度有 2% 的起伏。射程的起伏有多大？</translation>
    </message>
    <message>
        <source>By about 4%. The range goes with the square of the speed, which doubles a small percentage.</source>
        <translation>大約 4%。射程與速度的平方成正比，小的百分比因此加倍。</translation>
    </message>
    <message>
        <source>This is the rule for powers in any uncertainty calculation.</source>
        <translation>這就是不確定度計算中的乘方法則。</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>2%</translation>
    </message>
    <message>
        <source>The speed counts twice: once across, and once in the time.</source>
        <translation>速度起了兩次作用：一次在水平方向，一次在時間裡。</translation>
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
        <translation>輸入一個運動，看看它會怎樣。</translation>
    </message>
    <message>
        <source>Connect each term of an equation with what it does to the path.</source>
        <translation>把方程的每一項與它對軌跡的作用聯絡起來。</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>公式裡的字母只是標籤。</translation>
    </message>
    <message>
        <source>Afterwards leave presenting, and let pupils change the equations on the left.</source>
        <translation>之後退出演示，讓學生修改左側的方程。</translation>
    </message>
    <message>
        <source>What do these describe?</source>
        <translation>它們描述了什麼？</translation>
    </message>
    <message>
        <source>A body has $x = ut$ and $y = h - 1/2gt^2$, with $u = {u}$ and $h = {h}$. Sketch its path. Where does it land?</source>
        <translation>一個物體滿足 $x = ut$ 和 $y = h - 1/2gt^2$，其中 $u = {u}$，$h = {h}$。畫出它的軌跡。它落在哪裡？</translation>
    </message>
    <message>
        <source>It is a level throw from a height $h$, and lands at {range}.</source>
        <translation>這是從高度 $h$ 處的平拋，落在 {range} 處。</translation>
    </message>
    <message>
        <source>Ask which term would have to be added for a throw upwards.</source>
        <translation>問問要表示斜上拋，需要加上哪一項。</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>正弦與餘弦</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the path. Does the body accelerate?</source>
        <translation>現在 $x = R cos(ωt)$，$y = R sin(ωt)$。畫出軌跡。物體有加速度嗎？</translation>
    </message>
    <message>
        <source>Yes. It goes round a circle at a steady speed, but its direction keeps changing, towards the centre.</source>
        <translation>有。它以不變的速率做圓周運動，但方向不斷朝圓心改變。</translation>
    </message>
    <message>
        <source>Play it with the acceleration arrow on.</source>
        <translation>開啟加速度箭頭再播放。</translation>
    </message>
    <message>
        <source>No, its speed is steady</source>
        <translation>沒有，速率不變</translation>
    </message>
    <message>
        <source>Velocity has a direction too, and that is changing.</source>
        <translation>速度還有方向，而方向在改變。</translation>
    </message>
    <message>
        <source>Yes, inwards</source>
        <translation>有，指向圓心</translation>
    </message>
    <message>
        <source>Yes, outwards</source>
        <translation>有，背離圓心</translation>
    </message>
    <message>
        <source>Left alone it would go straight on. It must be turned inwards.</source>
        <translation>不受力它會沿直線前進。必須把它向內拉。</translation>
    </message>
    <message>
        <source>An arrow for a game</source>
        <translation>遊戲裡的箭</translation>
    </message>
    <message>
        <source>Build an arrow’s flight from one quadratic.</source>
        <translation>用一個二次函式做出箭的飛行。</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and point along the tangent.</source>
        <translation>在直線上疊加拋物線，並讓箭沿切線方向。</translation>
    </message>
    <message>
        <source>The top of an arc is always in its middle.</source>
        <translation>弧線的最高點總在中間。</translation>
    </message>
    <message>
        <source>Drag the scene round to see that the flight lies in one plane.</source>
        <translation>轉動場景，可以看到飛行位於同一平面內。</translation>
    </message>
    <message>
        <source>The arrow bows {arc_height} above the straight line to a higher target. Where is its highest point, and how high?</source>
        <translation>箭飛向較高的靶子，比直線高出 {arc_height}。最高點在哪裡？有多高？</translation>
    </message>
    <message>
        <source>Past the middle, at {apex_height}. In the middle the bow has stopped rising, but the line under it has not.</source>
        <translation>在中點之後，高 {apex_height}。在中點處弧已不再升高，但它下面的直線還在升高。</translation>
    </message>
    <message>
        <source>Lower the target until the top is in the middle.</source>
        <translation>降低靶子，直到最高點位於中間。</translation>
    </message>
    <message>
        <source>Before the middle</source>
        <translation>中點之前</translation>
    </message>
    <message>
        <source>That is so for a target lower than the archer.</source>
        <translation>靶子比射手低時才是這樣。</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>在中點</translation>
    </message>
    <message>
        <source>There it is farthest above the sloping line, but it is still climbing.</source>
        <translation>那裡離斜線最遠，但箭仍在上升。</translation>
    </message>
    <message>
        <source>Past the middle</source>
        <translation>中點之後</translation>
    </message>
    <message>
        <source>Some games turn the arrow at a steady rate. Sketch its true pitch against time. At what angle does it leave the bow?</source>
        <translation>有些遊戲讓箭勻速轉動。畫出它真實的俯仰角隨時間變化的草圖。它以多大的角度離弦？</translation>
    </message>
    <message>
        <source>At {launch_pitch}. It points along its velocity, and so turns fastest at the top.</source>
        <translation>角度為 {launch_pitch}。箭指向速度方向，所以在最高點轉得最快。</translation>
    </message>
    <message>
        <source>The grey arrow is the game’s. Pause a quarter of the way along.</source>
        <translation>灰色的箭是遊戲的做法。在四分之一處暫停。</translation>
    </message>
    <message>
        <source>Fire from a very high mountain, faster and faster.</source>
        <translation>在極高的山上發射，越來越快。</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing the ground.</source>
        <translation>軌道運動就是總也落不到地面的下落。</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>軌道上沒有重力。</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, to be above the air. Drag the speed slowly after the first reveal.</source>
        <translation>這座山高 1,000 km，以便位於大氣之上。第一次揭示後慢慢拖動速度。</translation>
    </message>
    <message>
        <source>Fire it faster</source>
        <translation>射得更快</translation>
    </message>
    <message>
        <source>The dashed shot left the mountain at {1.speed}. Mark where one at {speed} comes down. How fast must it be to go round in a circle?</source>
        <translation>虛線那一發以 {1.speed} 離開山頂。標出 {speed} 那一發的落點。要多快才能繞圓周而永不落地？</translation>
    </message>
    <message>
        <source>At {circular_speed} the ground curves away just as fast as the ball falls.</source>
        <translation>速度為 {circular_speed} 時，地面彎曲的快慢恰好與球的下落相同。</translation>
    </message>
    <message>
        <source>It is the level throw of the first lesson, on a round Earth.</source>
        <translation>這就是第一課的平拋，只是地球是圓的。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>較慢</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>一圈又一圈</translation>
    </message>
    <message>
        <source>It pulls all the time, and that is what bends the path. One orbit takes {period}.</source>
        <translation>重力一直在作用，正是它使軌跡彎曲。繞一圈需要 {period}。</translation>
    </message>
    <message>
        <source>Astronauts float because they fall together with their ship.</source>
        <translation>航天員漂浮，是因為他們與飛船一起下落。</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>不，它失重了</translation>
    </message>
    <message>
        <source>With no pull it would fly off in a straight line.</source>
        <translation>沒有引力，它會沿直線飛走。</translation>
    </message>
    <message>
        <source>Yes, nearly as hard</source>
        <translation>是的，幾乎一樣大</translation>
    </message>
    <message>
        <source>Yes, but it is balanced</source>
        <translation>是的，但被平衡了</translation>
    </message>
    <message>
        <source>Balanced forces give a straight line too. Nothing pushes outwards.</source>
        <translation>力平衡時也是直線運動。沒有向外的力。</translation>
    </message>
    <message>
        <source>Pulled to the centre</source>
        <translation>被拉向中心</translation>
    </message>
    <message>
        <source>A puck on a string, and a body between springs.</source>
        <translation>繫著繩的冰球，和彈簧之間的物體。</translation>
    </message>
    <message>
        <source>Say what stays constant under a pull to the centre, and when a figure closes.</source>
        <translation>說出有心力作用下什麼保持不變，以及圖形何時閉合。</translation>
    </message>
    <message>
        <source>A steady pull inwards makes a thing spiral in.</source>
        <translation>持續向內的拉力會使物體盤旋而入。</translation>
    </message>
    <message>
        <source>These are for a class that has time to spare.</source>
        <translation>適合時間充裕的班級。</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards the centre with a steady {force}. Sketch its path. What becomes of it?</source>
        <translation>冰面上的冰球受到指向中心、大小恆為 {force} 的拉力。畫出它的軌跡。它最終會怎樣？</translation>
    </message>
    <message>
        <source>It swings between {min_radius} and {max_radius} for ever. As it comes in it speeds up, and so is carried out again.</source>
        <translation>它永遠在 {min_radius} 與 {max_radius} 之間往返。靠近中心時它加速，於是又被帶了出去。</translation>
    </message>
    <message>
        <source>It would spiral in only if friction took its energy.</source>
        <translation>只有摩擦消耗能量時，它才會盤旋而入。</translation>
    </message>
    <message>
        <source>It spirals in</source>
        <translation>盤旋而入</translation>
    </message>
    <message>
        <source>That needs something to take its energy away.</source>
        <translation>那需要有什麼把它的能量帶走。</translation>
    </message>
    <message>
        <source>It comes in and goes out</source>
        <translation>時近時遠</translation>
    </message>
    <message>
        <source>Two springs</source>
        <translation>兩根彈簧</translation>
    </message>
    <message>
        <source>The body swings across at {omega_x}, and up and down at {omega_y}. Sketch its path. When does the figure close?</source>
        <translation>物體以 {omega_x} 左右振動，以 {omega_y} 上下振動。畫出它的軌跡。圖形何時閉合？</translation>
    </message>
    <message>
        <source>After {closing_time}, the first time that both have made a whole number of swings.</source>
        <translation>在 {closing_time} 後，這是兩個方向首次都完成整數次振動的時刻。</translation>
    </message>
    <message>
        <source>Make the two rates equal, and change the phase.</source>
        <translation>讓兩個頻率相等，再改變相位。</translation>
    </message>
    <message>
        <source>Why long flights look bent on a map.</source>
        <translation>為什麼長途航線在地圖上是彎的。</translation>
    </message>
    <message>
        <source>The shortest way over a sphere is an arc of a great circle.</source>
        <translation>球面上的最短路線是大圓的一段弧。</translation>
    </message>
    <message>
        <source>A straight line on the map is the shortest way.</source>
        <translation>地圖上的直線就是最短路線。</translation>
    </message>
    <message>
        <source>Stretch a piece of string over a real globe.</source>
        <translation>在真實的地球儀上繃一根線。</translation>
    </message>
    <message>
        <source>Madrid and Beijing lie on nearly the same latitude. Which way should a plane set out?</source>
        <translation>馬德里和北京的緯度幾乎相同。飛機該朝哪個方向出發？</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest way bends towards the pole.</source>
        <translation>朝東偏北，方位角為 {initial_bearing}。最短路線向極地彎曲。</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it you must keep turning.</source>
        <translation>緯線是小圓：沿著它走必須不斷轉彎。</translation>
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
        <source>That looks straight only on a flat map.</source>
        <translation>那只是在平面地圖上看起來是直的。</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>東偏南</translation>
    </message>
    <message>
        <source>The Earth is wider towards the equator, so that way is longer.</source>
        <translation>越靠近赤道地球越寬，那樣走更遠。</translation>
    </message>
    <message>
        <source>How far is it from Tokyo to San Francisco over the surface, and how far by a straight tunnel?</source>
        <translation>從東京到舊金山，沿地表有多遠？沿筆直的隧道又有多遠？</translation>
    </message>
    <message>
        <source>{distance} over the surface, and {chord} through the Earth.</source>
        <translation>沿地表是 {distance}，穿過地球是 {chord}。</translation>
    </message>
    <message>
        <source>Both come from the one angle at the centre.</source>
        <translation>兩者都由同一個圓心角得出。</translation>
    </message>
    <message>
        <source>Drop a phone video of a throw, or the class’s own table, on the window to take the place of these points.</source>
        <translation>把手機拍的拋球影片或班上自己的表格拖到視窗上，就能替換這些點。</translation>
    </message>
    <message>
        <source>Another throw leaves at {speed}, and is watched from the platform and from the train. Do the two observers agree on how long it is in the air? Find that time.</source>
        <translation>另一次以 {speed} 拋出，分別從月台和火車上觀察。兩位觀察者測得的空中時間相同嗎？求這段時間。</translation>
    </message>
    <message>
        <source>Lower than on level ground</source>
        <translation>比在平地上小</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>與在平地上相同</translation>
    </message>
    <message>
        <source>Higher than on level ground</source>
        <translation>比在平地上大</translation>
    </message>
    <message>
        <source>A space station circles the Earth at 7,673 m/s, 400 km up. Does gravity still pull on it? How long does one orbit take?</source>
        <translation>太空站在 400 km 高處以 7673 m/s 繞地球運行。它還受重力作用嗎？繞行一周需要多長時間？</translation>
    </message>
    <message>
        <source>One shot was fired at {1.angle}. The next has the same speed, at {angle}. Where does it land, and when?</source>
        <translation>第一砲以 {1.angle} 射出。第二砲速度相同，角度為 {angle}。它落在哪裡？何時落地？</translation>
    </message>
    <message>
        <source>Angles that add up to a right angle have the same range. This one lands at {range}, after {flight_time}.</source>
        <translation>互餘的兩個角度射程相同。這一砲落在 {range} 處，用時 {flight_time}。</translation>
    </message>
    <message>
        <source>These points stand for a ball tracked in a video. The path does not fit them yet. Which value changes only its bend?</source>
        <translation>這些點代表影片中追蹤到的球。軌跡還沒有與它們吻合。哪個量只改變軌跡的彎曲程度？</translation>
    </message>
    <message>
        <source>Drag the angle to 45°, and watch the histogram narrow.</source>
        <translation>把角度拖到 45°，觀察直方圖變窄。</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>With no force it leaves in a straight line, so it has no farthest point.</source>
        <translation>不受力時物體沿直線遠去，因此沒有最遠點。</translation>
    </message>
    <message>
        <source>The pull is too extreme to follow. Use a smaller force or a larger mass.</source>
        <translation>拉力過於極端，無法計算。請減小力或增大質量。</translation>
    </message>
    <message>
        <source>At rest at the centre, the pull has no direction and the body stays there.</source>
        <translation>物體靜止在中心時，拉力沒有方向，物體將停在原處。</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>牛頓第二運動定律</translation>
    </message>
    <message>
        <source>The force always points at the centre, and its size is the same everywhere.</source>
        <translation>力始終指向中心，且大小處處相同。</translation>
    </message>
    <message>
        <source>Energy is constant</source>
        <translation>力學能守恆</translation>
    </message>
    <message>
        <source>Moving out by r takes work F times r, which the body gets back on its way in.</source>
        <translation>向外移動 r 需克服拉力作功 F 乘 r，物體向內運動時又收回這部分能量。</translation>
    </message>
    <message>
        <source>The turning circles</source>
        <translation>折返圓</translation>
    </message>
    <message>
        <source>With no angular momentum it swings straight through the centre, and stops where all its energy is potential.</source>
        <translation>角動量為零時，物體沿直線穿過中心往復運動，並在能量全部轉化為位能處折返。</translation>
    </message>
    <message>
        <source>At its nearest and farthest the body moves only sideways. That gives a cubic in r, whose roots the solver finds.</source>
        <translation>在最近點和最遠點，物體只有橫向速度。由此得到關於 r 的三次方程式，由求解器求根。</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>School functions cannot write this path. The solver follows it in small steps.</source>
        <translation>這條軌跡無法用中學所學的函數表示。求解器以小步長逐步計算。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Central pull</source>
        <translation>連心力</translation>
    </message>
    <message>
        <source>A pull of constant size towards the origin</source>
        <translation>大小恆定、指向原點的拉力</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近距離</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>最遠距離</translation>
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
        <source>Path</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花瓣形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>窄花瓣</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>穿過中心</translation>
    </message>
    <message>
        <source>Turning circles</source>
        <translation>折返圓</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>拋射角</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起點 x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起點 y</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>到中心的距離</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 turns. With these values it can be at most %1.</source>
        <translation>duration：這將超過 100,000 圈。在目前數值下，它最大為 %1。</translation>
    </message>
    <message>
        <source>Angular momentum is constant</source>
        <translation>角動量守恆</translation>
    </message>
    <message>
        <source>A force that points at the centre cannot turn the body about it.</source>
        <translation>指向中心的力對中心不產生力矩。</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>另一焦點</translation>
    </message>
    <message>
        <source>In space</source>
        <translation>在太空中</translation>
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
        <translation>牛頓大砲</translation>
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
        <translation>軌道運動</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a body at the origin</source>
        <translation>指向原點處天體的平方反比引力</translation>
    </message>
    <message>
        <source>Body&apos;s radius</source>
        <translation>天體半徑</translation>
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
        <source>Circular speed</source>
        <translation>環繞速度</translation>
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
        <translation>相等時間掃過相等面積</translation>
    </message>
    <message>
        <source>The shape of the path</source>
        <translation>軌跡的形狀</translation>
    </message>
    <message>
        <source>The energy is negative, so the path is an ellipse with the body at one focus.</source>
        <translation>能量為負，所以軌跡是橢圓，天體位於它的一個焦點上。</translation>
    </message>
    <message>
        <source>The energy is exactly zero, so the path is a parabola: it just escapes.</source>
        <translation>能量恰好為零，所以軌跡是拋物線：物體恰能脫離。</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>克卜勒第三定律</translation>
    </message>
    <message>
        <source>The energy alone fixes the size of the ellipse, and the size fixes the period.</source>
        <translation>橢圓的大小只由能量決定，而大小又決定了週期。</translation>
    </message>
    <message>
        <source>Outside the body gravity falls with the square of the distance. Inside, this model holds it at its surface value.</source>
        <translation>在天體外部，引力與距離的平方成反比。在內部，本模型使其保持表面處的大小。</translation>
    </message>
    <message>
        <source>Gravity points at the centre and falls with the square of the distance. The mass cancels.</source>
        <translation>引力指向中心，與距離的平方成反比。物體的質量可以約去。</translation>
    </message>
    <message>
        <source>The line to the body sweeps out area at a steady rate, because the angular momentum is constant.</source>
        <translation>由於角動量守恆，物體與天體的連線在相等時間內掃過相等的面積。</translation>
    </message>
    <message>
        <source>Circular and escape speed</source>
        <translation>環繞速度和脫離速度</translation>
    </message>
    <message>
        <source>At the first, gravity is just enough to bend the path into a circle. At the second, the energy is zero.</source>
        <translation>達到前者時，引力恰好使軌跡彎成圓。達到後者時，能量為零。</translation>
    </message>
    <message>
        <source>Potential energy is zero far away and negative near the body.</source>
        <translation>位能在無窮遠處為零，在天體附近為負。</translation>
    </message>
    <message>
        <source>Position in time</source>
        <translation>位置隨時間的變化</translation>
    </message>
    <message>
        <source>The lines above describe the starting conic. The path leaves it inside the body, where the solver follows it in small steps.</source>
        <translation>以上各式描述的是起初的圓錐曲線。進入天體內部後軌跡偏離該曲線，由求解器以小步長逐步計算。</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time for each place. No formula turns it round, so the solver finds the place for each time.</source>
        <translation>克卜勒方程式給出到達各位置的時間。它無法用公式反解，所以由求解器求出各時刻的位置。</translation>
    </message>
    <message>
        <source>x0, y0: the start is at the very centre, where gravity has no direction. Move it away.</source>
        <translation>x0, y0：起點恰在中心，此處引力沒有方向。請將起點移開。</translation>
    </message>
    <message>
        <source>x0, y0: the start is inside the body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0：起點在天體內部。請將其移到 body_radius 之外，或將 surface 設為 pass。</translation>
    </message>
    <message>
        <source>The pull inside the body is too extreme to follow. Use a larger body_radius.</source>
        <translation>天體內部的引力過於極端，無法計算。請增大 body_radius。</translation>
    </message>
    <message>
        <source>The orbit is not bound, so it has no apoapsis and no period.</source>
        <translation>這不是束縛軌道，因此沒有遠拱點和週期。</translation>
    </message>
    <message>
        <source>An axis with a rate of zero stands still: it has no period, and there is no figure to close.</source>
        <translation>角頻率為零的軸上沒有運動：它沒有週期，也沒有可閉合的圖形。</translation>
    </message>
    <message>
        <source>The rates are in no simple ratio: the figure does not close within 100 swings.</source>
        <translation>兩個角頻率不成簡單整數比：圖形在 100 次振動內不會閉合。</translation>
    </message>
    <message>
        <source>On each axis a spring pulls back in proportion to the distance from the middle.</source>
        <translation>每個軸上都有彈簧提供恢復力，其大小與偏離平衡位置的距離成正比。</translation>
    </message>
    <message>
        <source>Velocity in time</source>
        <translation>速度隨時間的變化</translation>
    </message>
    <message>
        <source>The velocity is the slope of the position graph.</source>
        <translation>速度是位置圖形的斜率。</translation>
    </message>
    <message>
        <source>One swing is one whole turn of the reference circle.</source>
        <translation>一次完整振動對應參考圓上的一整圈。</translation>
    </message>
    <message>
        <source>When the figure closes</source>
        <translation>圖形何時閉合</translation>
    </message>
    <message>
        <source>It closes when both axes have made a whole number of swings at the same moment.</source>
        <translation>當兩個軸同時完成整數次完整振動時，圖形閉合。</translation>
    </message>
    <message>
        <source>It passes back and forth between the motion and the springs.</source>
        <translation>能量在動能和彈性位能之間來回轉化。</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Adding instead of setting</source>
        <translation>把賦值寫成累加</translation>
    </message>
    <message>
        <source>The sine is added to the position at each step, where it should replace it. The sum swings too, but far wider.</source>
        <translation>每一步本應用正弦值替換位置，卻把它加到了位置上。累加的結果也在振動，但幅度大得多。</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>累加後的振幅</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>振子</translation>
    </message>
    <message>
        <source>Simple harmonic motion on each axis</source>
        <translation>各軸上的簡諧運動</translation>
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
        <translation>x 的角頻率</translation>
    </message>
    <message>
        <source>Rate of y</source>
        <translation>y 的角頻率</translation>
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
        <translation>x 的週期</translation>
    </message>
    <message>
        <source>Period of y</source>
        <translation>y 的週期</translation>
    </message>
    <message>
        <source>Closes after</source>
        <translation>閉合時間</translation>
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
        <translation>永不閉合</translation>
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
        <source>Depth</source>
        <translation>縱深位置</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>鉛直速度</translation>
    </message>
    <message>
        <source>Velocity in depth</source>
        <translation>縱深速度</translation>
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
        <source>Launch velocity</source>
        <translation>初速度向量</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is straight above or below the start. Move it along the ground.</source>
        <translation>target_x, target_z：目標位於起點的正上方或正下方。請沿地面移動目標。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>起點高度</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目標高度</translation>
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
        <translation>俯仰角誤差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Pitch swept evenly</source>
        <translation>俯仰角均勻變化</translation>
    </message>
    <message>
        <source>The pitch falls at a steady rate, but the tangent&apos;s angle does not, so the arrow flies askew.</source>
        <translation>俯仰角均勻減小，而切線的傾角並非如此，所以箭是歪著飛的。</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>箭（三維）</translation>
    </message>
    <message>
        <source>An arc from a start to a target, shaped by its height</source>
        <translation>從起點到目標的一段弧，形狀由弧高決定</translation>
    </message>
    <message>
        <source>Start z</source>
        <translation>起點 z</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目標 x</translation>
    </message>
    <message>
        <source>Target z</source>
        <translation>目標 z</translation>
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
        <translation>水平距離</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飛行時間</translation>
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
        <translation>等高射擊</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>射向高處</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>從塔上射出</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Ground shadow</source>
        <translation>地面投影</translation>
    </message>
    <message>
        <source>Plane of flight</source>
        <translation>飛行平面</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>按一下以放置目標</translation>
    </message>
    <message>
        <source>The way over the ground</source>
        <translation>沿地面的路線</translation>
    </message>
    <message>
        <source>Seen from above, the arrow flies straight and at a steady speed.</source>
        <translation>從上方看，箭做等速直線運動。</translation>
    </message>
    <message>
        <source>A quadratic with the right roots</source>
        <translation>零點合適的二次函數</translation>
    </message>
    <message>
        <source>This one is zero at the start and at the target, and positive between them.</source>
        <translation>這個函數在起點和目標處為零，在兩者之間為正。</translation>
    </message>
    <message>
        <source>Its vertex</source>
        <translation>它的頂點</translation>
    </message>
    <message>
        <source>A parabola peaks halfway between its roots.</source>
        <translation>拋物線的頂點位於兩個零點的正中間。</translation>
    </message>
    <message>
        <source>Scale it to the arc height</source>
        <translation>縮放到弧高</translation>
    </message>
    <message>
        <source>Dividing by the peak makes the peak 1. Multiplying by h then makes it h.</source>
        <translation>除以峰值，峰值就變為 1；再乘以 h，峰值就變為 h。</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>疊加直線</translation>
    </message>
    <message>
        <source>The arc sits on the line from the start to the target, so it meets both at any heights.</source>
        <translation>把弧疊加在起點到目標的連線上，無論兩端多高，它都經過這兩點。</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so its pitch is the angle of the slope.</source>
        <translation>箭沿切線方向，所以俯仰角就是切線的傾角。</translation>
    </message>
    <message>
        <source>The true apex</source>
        <translation>真正的最高點</translation>
    </message>
    <message>
        <source>The top is where the slope is zero. It lies towards the higher end, and not at the middle.</source>
        <translation>最高點在斜率為零處。它偏向較高的一端，而不在正中間。</translation>
    </message>
    <message>
        <source>The slope is nowhere zero on the way, so the higher end is the highest point.</source>
        <translation>途中斜率處處不為零，所以較高的一端就是最高點。</translation>
    </message>
    <message>
        <source>A real throw with this path and this time would need this g.</source>
        <translation>真實的拋體要有這樣的軌跡和時間，就需要這樣的 g。</translation>
    </message>
    <message>
        <source>The points are opposite, so every way is equally short. The one that sets out northwards is chosen.</source>
        <translation>兩點位於直徑的兩端，沿任何方向走都一樣近。這裡選取向北出發的路線。</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>行者已在目標處，因此沒有方位角。</translation>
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
        <translation>球面行者（三維）</translation>
    </message>
    <message>
        <source>The shortest way over a sphere, facing forwards</source>
        <translation>面朝前方，沿球面上的最短路線行進</translation>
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
        <translation>目標緯度</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>目標經度</translation>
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
        <source>First bearing</source>
        <translation>起始方位角</translation>
    </message>
    <message>
        <source>Last bearing</source>
        <translation>終點方位角</translation>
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
        <translation>法線、切線和副法線</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>大圓</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>按一下以走到該處</translation>
    </message>
    <message>
        <source>Hold to carry the walker</source>
        <translation>按住以移動行者</translation>
    </message>
    <message>
        <source>Two directions from the centre</source>
        <translation>從球心出發的兩個方向</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each place.</source>
        <translation>由緯度和經度可得到每個地點的單位向量。</translation>
    </message>
    <message>
        <source>Arc and chord</source>
        <translation>弧與弦</translation>
    </message>
    <message>
        <source>An arc is the radius times the angle in radians. The chord cuts through the sphere, so it is shorter.</source>
        <translation>弧長等於半徑乘以圓心角的弧度量。弦從球的內部穿過，所以更短。</translation>
    </message>
    <message>
        <source>The walker&apos;s frame</source>
        <translation>行者的坐標系</translation>
    </message>
    <message>
        <source>The two directions lie on one line, so their cross product is zero and fixes no way to face.</source>
        <translation>兩個方向共線，所以外積為零，無法確定朝向。</translation>
    </message>
    <message>
        <source>Spherical interpolation mixes the two directions so that the angle grows steadily.</source>
        <translation>球面內插將兩個方向加權組合，使角度均勻增大。</translation>
    </message>
    <message>
        <source>Up is the normal. One cross product gives the sideways binormal, and a second gives forwards.</source>
        <translation>向上的方向是法線。做一次外積得到側向的副法線，再做一次得到前進方向。</translation>
    </message>
    <message>
        <source>Chord steps cast from an eye</source>
        <translation>沿弦邁步並從視點投影</translation>
    </message>
    <message>
        <source>Step straight towards the target, into the sphere. Then come back out along the ray from the eye, which pulls the way aside.</source>
        <translation>徑直朝目標邁一步，進入球的內部，再沿視點發出的射線回到球面，路線因此被帶偏。</translation>
    </message>
    <message>
        <source>Off the great circle</source>
        <translation>偏離大圓的距離</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>The shortcut is stopped after 4,000 steps, short of the target.</source>
        <translation>近似演算法在 4,000 步後停止，尚未到達目標。</translation>
    </message>
    <message>
        <source>The shortcut stalls: the eye cannot see the target, so each step is cast back to where it began.</source>
        <translation>近似演算法停滯不前：從視點看不到目標，所以每一步都被投影回原處。</translation>
    </message>
    <message>
        <source>The eye cannot see the start, so the first step jumps to the near side.</source>
        <translation>從視點看不到起點，所以第一步會跳到靠近視點的一側。</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>已走距離</translation>
    </message>
    <message>
        <source>Longer by</source>
        <translation>多走的距離</translation>
    </message>
    <message>
        <source>Step, in radii</source>
        <translation>步長/半徑</translation>
    </message>
    <message>
        <source>Eye distance, in radii</source>
        <translation>視點距離/半徑</translation>
    </message>
    <message>
        <source>Eye latitude</source>
        <translation>視點緯度</translation>
    </message>
    <message>
        <source>Eye longitude</source>
        <translation>視點經度</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>歐拉法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隱式歐拉法</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Try the step four times, at its start, twice at its middle and at its end, and take a weighted mean.</source>
        <translation>每步試算四次：起點一次、中點兩次、終點一次，再取加權平均。</translation>
    </message>
    <message>
        <source>Move with the old velocity for a whole step. The numbers are those of the first step.</source>
        <translation>整個一步都按原來的速度移動。所示為第一步的數值。</translation>
    </message>
    <message>
        <source>Update the velocity first and move with the new one, as game engines do. The numbers are those of the first step.</source>
        <translation>像遊戲引擎那樣，先更新速度，再按新速度移動。所示為第一步的數值。</translation>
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
        <source>Only the first 20,000 steps are taken. A longer time step reaches further.</source>
        <translation>只計算了前 20,000 步。增大時間步長可以算得更遠。</translation>
    </message>
    <message>
        <source>With this time step the numbers blow up.</source>
        <translation>在此時間步長下，數值會發散。</translation>
    </message>
    <message>
        <source>With no drag there is no terminal speed.</source>
        <translation>沒有阻力就沒有終端速度。</translation>
    </message>
    <message>
        <source>The drag is too extreme to follow. Use a larger mass, or thinner air.</source>
        <translation>阻力過於極端，無法計算。請增大質量或減小空氣密度。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空氣</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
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
        <translation>丹佛（1,600 m）</translation>
    </message>
    <message>
        <source>Lhasa (3,650 m)</source>
        <translation>拉薩（3,650 m）</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>聖母峰（8,849 m）</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>無風</translation>
    </message>
    <message>
        <source>Head wind</source>
        <translation>逆風</translation>
    </message>
    <message>
        <source>Tail wind</source>
        <translation>順風</translation>
    </message>
    <message>
        <source>no air</source>
        <translation>無空氣</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空氣阻力</translation>
    </message>
    <message>
        <source>The same throw in air</source>
        <translation>空氣中的拋體運動</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直徑</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力係數</translation>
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
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線性</translation>
    </message>
    <message>
        <source>Linear coefficient</source>
        <translation>線性阻力係數</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>終端速度</translation>
    </message>
    <message>
        <source>Path with no air</source>
        <translation>無空氣時的軌跡</translation>
    </message>
    <message>
        <source>Velocity through the air</source>
        <translation>相對空氣的速度</translation>
    </message>
    <message>
        <source>Drag depends on how the body moves through the air, so take away the wind.</source>
        <translation>阻力取決於物體相對空氣的運動，所以要減去風速。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag in proportion to the velocity.</source>
        <translation>物體受兩個力：重力，以及與速度成正比的阻力。</translation>
    </message>
    <message>
        <source>A falling body stops speeding up when the drag equals its weight.</source>
        <translation>當阻力等於重力時，下落的物體不再加速。</translation>
    </message>
    <message>
        <source>Each part closes on its final value by the same factor in every second.</source>
        <translation>每個分量與其最終值之差，每秒都按相同的比例縮小。</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>阻力常數</translation>
    </message>
    <message>
        <source>Size, shape, air and mass act only through one number.</source>
        <translation>大小、形狀、空氣和質量的影響都歸結為一個數。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag that grows with the square of the speed.</source>
        <translation>物體受兩個力：重力，以及與速率的平方成正比的阻力。</translation>
    </message>
    <message>
        <source>No formula for the path</source>
        <translation>軌跡沒有公式可循</translation>
    </message>
    <message>
        <source>The speed ties the x and y equations together, so they have no closed solution. The solver follows them in small steps. With g = 0 there is a formula.</source>
        <translation>速率使 x 和 y 的方程式相互關聯，因此沒有解析解。求解器以小步長逐步計算。g = 0 時則有公式。</translation>
    </message>
    <message>
        <source>Slowing with no gravity</source>
        <translation>無重力時的減速</translation>
    </message>
    <message>
        <source>The direction through the air never changes, and one over the speed grows steadily.</source>
        <translation>相對空氣的運動方向始終不變，速率的倒數均勻增大。</translation>
    </message>
    <message>
        <source>The distance grows like a logarithm: ever more slowly, but without end.</source>
        <translation>距離按對數規律增長：越來越慢，但沒有上限。</translation>
    </message>
    <message>
        <source>Landing and apex</source>
        <translation>落地點和最高點</translation>
    </message>
    <message>
        <source>These come from the solver, which finds the moments when the path meets the ground and stops rising.</source>
        <translation>這些結果由求解器得出，它會找出軌跡與地面相交以及停止上升的時刻。</translation>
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
        <source>A point under uniform gravity</source>
        <translation>均勻重力場中的質點</translation>
    </message>
    <message>
        <source>Nothing changes the horizontal velocity. The vertical one loses g every second.</source>
        <translation>水平速度保持不變，鉛直速度每秒減少 g。</translation>
    </message>
    <message>
        <source>Solve the x equation for t and put it into y. What is left is a parabola.</source>
        <translation>由 x 的方程式解出 t，代入 y 的方程式，得到一條拋物線。</translation>
    </message>
    <message>
        <source>Solve the x equation for t and put it into y. With no gravity it is a straight line.</source>
        <translation>由 x 的方程式解出 t，代入 y 的方程式。沒有重力時，得到一條直線。</translation>
    </message>
    <message>
        <source>Rising from the slope</source>
        <translation>相對斜面的上升</translation>
    </message>
    <message>
        <source>The ground climbs as the body moves across, so take its climb from the body&apos;s.</source>
        <translation>物體水平前進時地面也在升高，所以要從物體上升的高度中減去地面升高的部分。</translation>
    </message>
    <message>
        <source>The path never comes down on to the ground, so the landing equation has no root after the launch.</source>
        <translation>軌跡不會落到地面上，所以落地方程式在拋出之後沒有根。</translation>
    </message>
    <message>
        <source>The body starts on the ground and does not rise from it, so it lands at once.</source>
        <translation>物體從地面出發且沒有離地上升，所以立即落地。</translation>
    </message>
    <message>
        <source>With no gravity the height above the ground falls steadily to zero.</source>
        <translation>沒有重力時，離地高度均勻減小到零。</translation>
    </message>
    <message>
        <source>It lands when it is back on the ground. The other root, zero, is the launch itself.</source>
        <translation>物體回到地面時即落地。另一個根為零，對應拋出的時刻。</translation>
    </message>
    <message>
        <source>It lands when it reaches the ground: a quadratic in T. The other root is dropped, because it lies before the launch.</source>
        <translation>物體到達地面時即落地，由此得到關於 T 的二次方程式。另一個根在拋出之前，捨去。</translation>
    </message>
    <message>
        <source>It lands when it reaches the ground: a quadratic in T. The other root is dropped, because there it passes the level on its way up.</source>
        <translation>物體到達地面時即落地，由此得到關於 T 的二次方程式。另一個根對應上升途中經過該高度的時刻，捨去。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>It moves across at a steady speed for the whole flight.</source>
        <translation>整個飛行過程中，物體在水平方向做等速運動。</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高點</translation>
    </message>
    <message>
        <source>The body never rises, so its highest point is the launch.</source>
        <translation>物體始終沒有上升，所以最高點就是拋出點。</translation>
    </message>
    <message>
        <source>The body is still rising when it lands, so its highest point is the landing.</source>
        <translation>物體落地時仍在上升，所以最高點就是落地點。</translation>
    </message>
    <message>
        <source>At the top the vertical velocity is zero for an instant.</source>
        <translation>在最高點的瞬間，鉛直速度為零。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>落地瞬間</translation>
    </message>
    <message>
        <source>Put the two parts of the velocity at landing back together.</source>
        <translation>將落地時的兩個分速度合成。</translation>
    </message>
    <message>
        <source>The point to reach</source>
        <translation>要到達的點</translation>
    </message>
    <message>
        <source>Measure it from the launch: X across and Y up.</source>
        <translation>從拋出點量起：水平距離為 X，高度為 Y。</translation>
    </message>
    <message>
        <source>Solve for the speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>The path must pass through the point, and the speed appears in its equation only once.</source>
        <translation>軌跡必須經過該點，而初速度在軌跡方程式中只出現一次。</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical part of the launch velocity.</source>
        <translation>上升的高度只取決於初速度的鉛直分量。</translation>
    </message>
    <message>
        <source>At the flight time the body is at the landing height.</source>
        <translation>經過飛行時間後，物體位於落點高度。</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判別式</translation>
    </message>
    <message>
        <source>Above zero there are two angles, at zero one, and below zero the point is out of reach.</source>
        <translation>大於零時有兩個角，等於零時有一個，小於零時無法到達該點。</translation>
    </message>
    <message>
        <source>Solve for the angle</source>
        <translation>求拋射角</translation>
    </message>
    <message>
        <source>The point is at the very limit of reach, so the two angles are one.</source>
        <translation>該點恰在可達範圍的邊界上，所以兩個角相同。</translation>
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
        <translation>由這個根即可求出角度。只有拋出點與落點等高時，它才是 45°。</translation>
    </message>
    <message>
        <source>Write the range with the launch angle in one place only.</source>
        <translation>改寫射程公式，使拋射角只出現一次。</translation>
    </message>
    <message>
        <source>The sine is greatest at a right angle: aim halfway between the slope and the vertical.</source>
        <translation>直角的正弦值最大：應沿斜面與鉛直方向夾角的平分線拋出。</translation>
    </message>
    <message>
        <source>Each part of the velocity</source>
        <translation>各分速度</translation>
    </message>
    <message>
        <source>The range gives the horizontal part, and the landing height gives the vertical one.</source>
        <translation>由射程求水平分速度，由落點高度求鉛直分速度。</translation>
    </message>
    <message>
        <source>Speed and angle</source>
        <translation>速率和角度</translation>
    </message>
    <message>
        <source>Put the two parts back together.</source>
        <translation>將兩個分速度合成。</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>拋出高度</translation>
    </message>
    <message>
        <source>Launch position</source>
        <translation>拋出位置</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>落點高度</translation>
    </message>
    <message>
        <source>Ground slope</source>
        <translation>地面傾角</translation>
    </message>
    <message>
        <source>Launcher, across</source>
        <translation>發射器水平速度</translation>
    </message>
    <message>
        <source>Launcher, up</source>
        <translation>發射器鉛直速度</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>沿斜面的射程</translation>
    </message>
    <message>
        <source>Time to apex</source>
        <translation>上升時間</translation>
    </message>
    <message>
        <source>Apex position</source>
        <translation>最高點位置</translation>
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
        <translation>路徑長</translation>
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
        <translation>物體不會落地，因此沒有飛行時間、射程和落地數據。按設定的持續時間顯示。</translation>
    </message>
    <message>
        <source>It is still rising at the end, so it has no apex.</source>
        <translation>結束時物體仍在上升，因此沒有最高點。</translation>
    </message>
    <message>
        <source>Split the launch velocity</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Each part is a side of a right triangle, plus the launcher&apos;s own velocity.</source>
        <translation>每個分量等於直角三角形的一股，再加上發射器自身的速度。</translation>
    </message>
    <message>
        <source>The velocity is the long side of a right triangle. Its parts are the other two.</source>
        <translation>速度是直角三角形的斜邊，兩個分量是兩股。</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>兩邊同加 %1</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>兩邊同減 %1</translation>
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
        <translation>把 %1 單獨留在左邊</translation>
    </message>
    <message>
        <source>Multiply out the bracket</source>
        <translation>展開括號</translation>
    </message>
    <message>
        <source>Collect the factors</source>
        <translation>整理因式</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>合併同類項</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取正的平方根</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>畢氏定理</translation>
    </message>
    <message>
        <source>A short name for it</source>
        <translation>給它一個簡稱</translation>
    </message>
    <message>
        <source>Found by the solver</source>
        <translation>由求解器得出</translation>
    </message>
    <message>
        <source>Mass times acceleration is the force</source>
        <translation>質量乘加速度等於力</translation>
    </message>
    <message>
        <source>The quadratic formula, with the coefficients %1, %2 and %3</source>
        <translation>求根公式，係數為 %1、%2 和 %3</translation>
    </message>
    <message>
        <source>A tangent is opposite over adjacent</source>
        <translation>正切是對邊比鄰邊</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>取反正切</translation>
    </message>
    <message>
        <source>One part is zero, so it points along an axis</source>
        <translation>一個分量為零，所以它沿座標軸方向</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator&apos;s angle is in the right quadrant</source>
        <translation>%1 為正，所以計算機給出的角就在正確的象限</translation>
    </message>
    <message>
        <source>The same direction, counted the other way round</source>
        <translation>同一個方向，只是反過來計量</translation>
    </message>
    <message>
        <source>%1 is negative, so it lies in the quadrant opposite the calculator&apos;s angle</source>
        <translation>%1 為負，所以它在與計算機所給角相對的象限</translation>
    </message>
    <message>
        <source>Put the speed to zero in %1</source>
        <translation>在 %1 中令速率為零</translation>
    </message>
    <message>
        <source>It passes through the centre</source>
        <translation>它穿過中心</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Put that into %3</source>
        <translation>由 %1，那裡的速率是 %2。把它代入 %3</translation>
    </message>
    <message>
        <source>A first guess leaves out the sideways motion</source>
        <translation>第一次估計忽略橫向運動</translation>
    </message>
    <message>
        <source>A better one allows for it at the first guess. Repeating this closes in on the root</source>
        <translation>按第一次估計計入橫向運動，得到更好的值。如此重複便逼近該根</translation>
    </message>
    <message>
        <source>The cubic&apos;s other positive root</source>
        <translation>三次方程的另一個正根</translation>
    </message>
    <message>
        <source>Mass times acceleration is the force, here times r. The minus sign turns it towards the centre</source>
        <translation>質量乘加速度等於力，這裡兩邊乘了 r。負號使它指向中心</translation>
    </message>
    <message>
        <source>The size of the acceleration</source>
        <translation>加速度的大小</translation>
    </message>
    <message>
        <source>Kinetic plus potential energy</source>
        <translation>動能加勢能</translation>
    </message>
    <message>
        <source>Put in the values at the start</source>
        <translation>代入起始時的值</translation>
    </message>
    <message>
        <source>Mass times distance times the sideways part of the velocity</source>
        <translation>質量乘距離，再乘速度的橫向分量</translation>
    </message>
    <message>
        <source>By %1 the acceleration lies along the line to the centre, so their parts are in proportion</source>
        <translation>由 %1，加速度沿著指向中心的直線，所以二者的分量成比例</translation>
    </message>
    <message>
        <source>By the product rule these are the rates of the bracket&apos;s two terms. They are equal, so the bracket stays the same</source>
        <translation>由乘積法則，它們是括號內兩項的變化率。二者相等，所以括號的值不變</translation>
    </message>
    <message>
        <source>So each change of velocity adds the same to both terms of the bracket, and the bracket stays the same</source>
        <translation>所以速度每變一次，括號內兩項增加得一樣多，括號的值不變</translation>
    </message>
    <message>
        <source>The start&apos;s distance from the centre</source>
        <translation>起點到中心的距離</translation>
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
        <translation>它每秒掃過一個細長三角形：距離乘橫向速率的一半。利用 %1</translation>
    </message>
    <message>
        <source>A steady rate adds the same amount every second</source>
        <translation>變化率不變，每秒增加的量就相同</translation>
    </message>
    <message>
        <source>The force that a circle needs is that of gravity</source>
        <translation>圓周運動所需的力就是引力</translation>
    </message>
    <message>
        <source>The kinetic energy just pays for the climb to far away</source>
        <translation>動能恰好夠它升到無窮遠</translation>
    </message>
    <message>
        <source>It keeps that value all the way</source>
        <translation>它一路保持這個值</translation>
    </message>
    <message>
        <source>At its nearest it moves only sideways, so %1 gives its speed. Put that into the energy</source>
        <translation>在最近處它只作橫向運動，所以 %1 給出其速率。把它代入能量</translation>
    </message>
    <message>
        <source>Write the first term with %1</source>
        <translation>用 %1 寫出第一項</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>加 1 以配方</translation>
    </message>
    <message>
        <source>The root of the right side is called the eccentricity</source>
        <translation>右邊的平方根叫作離心率</translation>
    </message>
    <message>
        <source>The positive root is the nearest point, and the negative one the farthest</source>
        <translation>正根是最近點，負根是最遠點</translation>
    </message>
    <message>
        <source>Near a circle the two terms of its square almost cancel. Written from the start, it is a sum of squares.</source>
        <translation>接近圓時，其平方中的兩項幾乎抵消。用起始值來寫，它是平方和。</translation>
    </message>
    <message>
        <source>The outward part of the first velocity</source>
        <translation>初速度向外的分量</translation>
    </message>
    <message>
        <source>In %1, write the sideways part of the speed with %2</source>
        <translation>在 %1 中，用 %2 寫出速率的橫向分量</translation>
    </message>
    <message>
        <source>Put that into %1, and multiply out</source>
        <translation>把它代入 %1 並展開</translation>
    </message>
    <message>
        <source>Three of the terms are a perfect square</source>
        <translation>其中三項構成完全平方</translation>
    </message>
    <message>
        <source>With no angular momentum it moves along a straight line through the centre.</source>
        <translation>沒有角動量時，它沿過中心的直線運動。</translation>
    </message>
    <message>
        <source>The energy is positive, so it escapes along a hyperbola.</source>
        <translation>能量為正，所以它沿雙曲線逃逸。</translation>
    </message>
    <message>
        <source>A line is the thinnest of all conics</source>
        <translation>直線是最扁的圓錐曲線</translation>
    </message>
    <message>
        <source>A length: the radius of the circle that has this angular momentum</source>
        <translation>一個長度：具有這一角動量的圓軌道的半徑</translation>
    </message>
    <message>
        <source>The long axis is the nearest distance plus the farthest</source>
        <translation>長軸是最近距離加最遠距離</translation>
    </message>
    <message>
        <source>Add the fractions, and halve</source>
        <translation>把分式相加，再取一半</translation>
    </message>
    <message>
        <source>Half the distance at which all its energy is potential</source>
        <translation>能量全為勢能之處的距離的一半</translation>
    </message>
    <message>
        <source>The rest of the long axis</source>
        <translation>長軸的其餘部分</translation>
    </message>
    <message>
        <source>In one period %1 sweeps the whole ellipse: π times its half axes, of which the short one is %2</source>
        <translation>一個週期內 %1 掃過整個橢圓：π 乘兩個半軸，其中半短軸是 %2</translation>
    </message>
    <message>
        <source>Write the angular momentum with %1 from %2</source>
        <translation>用 %2 中的 %1 寫出角動量</translation>
    </message>
    <message>
        <source>The same as for any ellipse of this length</source>
        <translation>與同樣長的任何橢圓相同</translation>
    </message>
    <message>
        <source>When it meets the surface</source>
        <translation>它碰到表面的時刻</translation>
    </message>
    <message>
        <source>How far the sine&apos;s angle turns in one step</source>
        <translation>每一步正弦的角轉過多少</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>The formula for a sum of sines whose angles rise evenly</source>
        <translation>角度均勻增加的正弦之和的公式</translation>
    </message>
    <message>
        <source>Mass times acceleration is the spring&apos;s pull, whose stiffness is written %1</source>
        <translation>質量乘加速度等於彈簧的拉力，其勁度寫作 %1</translation>
    </message>
    <message>
        <source>This axis stands still</source>
        <translation>這個軸上靜止不動</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>速度是位置的變化率</translation>
    </message>
    <message>
        <source>Differentiate %1 by the chain rule</source>
        <translation>用連鎖律對 %1 求導</translation>
    </message>
    <message>
        <source>The point goes round at %1, at right angles to its radius, and this is that velocity&apos;s shadow</source>
        <translation>該點以 %1 繞行，方向垂直於半徑，這是該速度的投影</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>再求一次導</translation>
    </message>
    <message>
        <source>The point accelerates towards the centre, and this is the shadow of that</source>
        <translation>該點的加速度指向圓心，這是它的投影</translation>
    </message>
    <message>
        <source>By %1 this is the law %2, so the sine is right</source>
        <translation>由 %1，這正是規律 %2，所以正弦是對的</translation>
    </message>
    <message>
        <source>In one period the angle grows by a whole turn</source>
        <translation>一個週期內角增加一整圈</translation>
    </message>
    <message>
        <source>Add the kinetic and the spring&apos;s energy, with %1 and %2</source>
        <translation>用 %1 和 %2，把動能與彈性勢能相加</translation>
    </message>
    <message>
        <source>A squared cosine and a squared sine add up to 1</source>
        <translation>餘弦的平方與正弦的平方之和為 1</translation>
    </message>
    <message>
        <source>A sine has just this acceleration. It is the shadow of a point that goes steadily round a circle. Its angle is in radians.</source>
        <translation>正弦恰好具有這樣的加速度。它是勻速圓周運動的點的投影。其角以弧度計。</translation>
    </message>
    <message>
        <source>The radius times the sine of the angle reached</source>
        <translation>半徑乘以所轉到的角的正弦</translation>
    </message>
    <message>
        <source>The ratio of the rates, in its lowest terms</source>
        <translation>兩個角頻率之比，化為最簡</translation>
    </message>
    <message>
        <source>So many swings of %1</source>
        <translation>%1 振動這麼多次</translation>
    </message>
    <message>
        <source>Add the two axes</source>
        <translation>把兩個軸相加</translation>
    </message>
    <message>
        <source>Here is the first step by hand. Over so short a time the velocity and the acceleration hardly change</source>
        <translation>這裡手算第一步。在這麼短的時間內，速度和加速度幾乎不變</translation>
    </message>
    <message>
        <source>Move with the present velocity</source>
        <translation>以當前的速度移動</translation>
    </message>
    <message>
        <source>Change the velocity by the present acceleration</source>
        <translation>按當前的加速度改變速度</translation>
    </message>
    <message>
        <source>Find the new acceleration there, and repeat. The solver&apos;s own rule is finer, and keeps nine figures right</source>
        <translation>求出那裡的新加速度，再重複。求解器自己的方法更精細，能保持九位數字正確</translation>
    </message>
    <message>
        <source>It falls evenly, and is level halfway</source>
        <translation>它均勻減小，在半程時水平</translation>
    </message>
    <message>
        <source>How far it is from the tangent</source>
        <translation>它與切線相差多少</translation>
    </message>
    <message>
        <source>From the start to the target</source>
        <translation>從起點到目標</translation>
    </message>
    <message>
        <source>Distance is speed times time</source>
        <translation>路程等於速率乘時間</translation>
    </message>
    <message>
        <source>The distance covered so far</source>
        <translation>到目前走過的距離</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>在兩端各有一個因式為零</translation>
    </message>
    <message>
        <source>The bracket is the other half</source>
        <translation>括號是另一半</translation>
    </message>
    <message>
        <source>The line climbs evenly over the distance</source>
        <translation>直線隨距離均勻上升</translation>
    </message>
    <message>
        <source>Write out the arc, and collect the powers of %1</source>
        <translation>寫出弧線，並按 %1 的冪整理</translation>
    </message>
    <message>
        <source>A parabola&apos;s tangent is parallel to any chord centred on it. Take the one from 0 to %1 in %2</source>
        <translation>拋物線的切線平行於以該點為中心的任一弦。在 %2 中取從 0 到 %1 的弦</translation>
    </message>
    <message>
        <source>The slope of the line %1</source>
        <translation>直線 %1 的斜率</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>對 %1 求導</translation>
    </message>
    <message>
        <source>A slope is the tangent of its angle</source>
        <translation>斜率是傾角的正切</translation>
    </message>
    <message>
        <source>The top is where the slope is zero. With both ends level, that is the middle.</source>
        <translation>最高點在斜率為零處。兩端等高時，就是中點。</translation>
    </message>
    <message>
        <source>Set the slope %1 to zero</source>
        <translation>令斜率 %1 為零</translation>
    </message>
    <message>
        <source>Substitute %1 from %2, and cancel</source>
        <translation>代入 %2 中的 %1 並約分</translation>
    </message>
    <message>
        <source>A whole less a half is a half</source>
        <translation>一減去一半，剩下一半</translation>
    </message>
    <message>
        <source>In the second half of the flight it falls the arc height</source>
        <translation>在後半程它下落一個弧高</translation>
    </message>
    <message>
        <source>Square the fraction</source>
        <translation>把分式平方</translation>
    </message>
    <message>
        <source>It is counted from the z axis towards the x axis.</source>
        <translation>它從 z 軸向 x 軸計量。</translation>
    </message>
    <message>
        <source>Its height is the latitude&apos;s sine. Its circle of latitude has the cosine as radius</source>
        <translation>它的高度是緯度的正弦，所在緯線圈的半徑是緯度的餘弦</translation>
    </message>
    <message>
        <source>The dot product gives its cosine. That is almost 1 for any short walk, so half angles are used, which a calculator can tell apart.</source>
        <translation>內積給出它的餘弦。路程短時餘弦都接近 1，所以改用半角，計算機才分得清。</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>兩個單位向量的內積</translation>
    </message>
    <message>
        <source>Multiply the parts of %1 and %2, and add</source>
        <translation>把 %1 和 %2 的各分量相乘再相加</translation>
    </message>
    <message>
        <source>The bracket is the cosine of a difference</source>
        <translation>括號是兩角差的餘弦</translation>
    </message>
    <message>
        <source>Add and take away %1, to make the cosine of another difference</source>
        <translation>加上再減去 %1，湊出另一個兩角差的餘弦</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and tidy</source>
        <translation>把每個餘弦寫成 1 − 2 sin²（半角），再整理</translation>
    </message>
    <message>
        <source>Take the root and the inverse sine, and double</source>
        <translation>開平方，取反正弦，再加倍</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>角 %1 以弧度計</translation>
    </message>
    <message>
        <source>Halving the angle makes two right triangles</source>
        <translation>平分這個角，得到兩個直角三角形</translation>
    </message>
    <message>
        <source>Time is distance over speed</source>
        <translation>時間等於路程除以速率</translation>
    </message>
    <message>
        <source>Its dot product with the unit vector that points east there</source>
        <translation>它與該處指向東的單位向量的內積</translation>
    </message>
    <message>
        <source>And with the one that points north</source>
        <translation>再與指向北的單位向量作內積</translation>
    </message>
    <message>
        <source>The share of the way that is done</source>
        <translation>已走完的比例</translation>
    </message>
    <message>
        <source>The present direction is some of %1 plus some of %2. Those three make a triangle, to which the sine rule applies</source>
        <translation>當前方向是若干個 %1 加若干個 %2。三者構成三角形，可用正弦定理</translation>
    </message>
    <message>
        <source>The side opposite the angle still to go</source>
        <translation>尚未走過的角所對的邊</translation>
    </message>
    <message>
        <source>The side opposite the angle gone</source>
        <translation>已走過的角所對的邊</translation>
    </message>
    <message>
        <source>Scale that direction by the radius</source>
        <translation>把該方向乘以半徑</translation>
    </message>
    <message>
        <source>Straight out from the centre</source>
        <translation>從中心徑直向外</translation>
    </message>
    <message>
        <source>At right angles to the plane of the walk</source>
        <translation>垂直於行走所在的平面</translation>
    </message>
    <message>
        <source>Scale it to length 1</source>
        <translation>化為單位長度</translation>
    </message>
    <message>
        <source>At right angles to both</source>
        <translation>與二者都垂直</translation>
    </message>
    <message>
        <source>The velocity is the speed times that direction</source>
        <translation>速度是速率乘以該方向</translation>
    </message>
    <message>
        <source>Split the target&apos;s direction into the start&apos;s own east and north. A bearing is counted from north towards east.</source>
        <translation>把目標的方向分解到起點的東和北。方位角從北向東計量。</translation>
    </message>
    <message>
        <source>It arrives heading away from the start, so split the opposite of the start&apos;s direction at the target.</source>
        <translation>到達時它背離起點，所以在目標處分解起點方向的反方向。</translation>
    </message>
    <message>
        <source>Put the acceleration to zero in %1</source>
        <translation>在 %1 中令加速度為零</translation>
    </message>
    <message>
        <source>The law %1, written with the final velocity</source>
        <translation>規律 %1，用最終速度寫出</translation>
    </message>
    <message>
        <source>Separate the variables and integrate: the logarithm of the gap falls steadily</source>
        <translation>分離變數並積分：差距的對數均勻減小</translation>
    </message>
    <message>
        <source>What shrinks in proportion to itself decays exponentially</source>
        <translation>減少得與自身成正比的量按指數衰減</translation>
    </message>
    <message>
        <source>Integrate the law from the launch to t</source>
        <translation>把規律從發射時刻積分到 t</translation>
    </message>
    <message>
        <source>Take the area under each side of the law: an acceleration gives a change of velocity, and a velocity a change of position</source>
        <translation>取規律兩邊圖線下的面積：加速度給出速度的變化，速度給出位置的變化</translation>
    </message>
    <message>
        <source>A time: how soon the air takes hold</source>
        <translation>一個時間：空氣多快起作用</translation>
    </message>
    <message>
        <source>Across, only the drag acts, against the motion through the air</source>
        <translation>水平方向只有阻力，與相對空氣的運動相反</translation>
    </message>
    <message>
        <source>The share of the gap that is left</source>
        <translation>差距還剩下的比例</translation>
    </message>
    <message>
        <source>The change of position is the area under the velocity&apos;s graph.</source>
        <translation>位置的變化等於速度圖線下的面積。</translation>
    </message>
    <message>
        <source>The circle that meets the air, whose radius is half of %1</source>
        <translation>迎風的圓，其半徑是 %1 的一半</translation>
    </message>
    <message>
        <source>Mass times acceleration is the weight plus the drag, which points against the motion</source>
        <translation>質量乘加速度等於重力加阻力，阻力與運動方向相反</translation>
    </message>
    <message>
        <source>The drag changes with the speed, and the formula for that is beyond school algebra. The solver follows the motion in small steps.</source>
        <translation>阻力隨速率變化，其公式超出了中學代數。求解器以小步長跟蹤運動。</translation>
    </message>
    <message>
        <source>The first speed through the air</source>
        <translation>相對空氣的初速率</translation>
    </message>
    <message>
        <source>The size of each side of %1</source>
        <translation>%1 兩邊的大小</translation>
    </message>
    <message>
        <source>Divide by minus the squared speed: the left is then the rate of one over the speed</source>
        <translation>除以速率平方的相反數：左邊就是速率倒數的變化率</translation>
    </message>
    <message>
        <source>Turn both sides over, and multiply above and below by %1</source>
        <translation>兩邊取倒數，分子分母同乘 %1</translation>
    </message>
    <message>
        <source>The area under %1, a hyperbola, is a logarithm</source>
        <translation>%1 是雙曲線，其下的面積是對數</translation>
    </message>
    <message>
        <source>This direction&apos;s share of the distance through the air</source>
        <translation>相對空氣走過的距離中屬於這個方向的部分</translation>
    </message>
    <message>
        <source>Narrow down the time at which %1 meets the ground</source>
        <translation>逐步縮小 %1 到達地面的時間範圍</translation>
    </message>
    <message>
        <source>How far across it is then</source>
        <translation>那時它水平方向有多遠</translation>
    </message>
    <message>
        <source>The height when it stops rising</source>
        <translation>停止上升時的高度</translation>
    </message>
    <message>
        <source>The speed at landing</source>
        <translation>落地時的速率</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1：y 隨 %2 的變化</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>頂點式</translation>
    </message>
    <message>
        <source>Completing the square shows the highest point, and the axis of symmetry through it.</source>
        <translation>配方可以看出最高點，以及過它的對稱軸。</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>一般式，來自 %1</translation>
    </message>
    <message>
        <source>Take %1 out of the first two terms</source>
        <translation>從前兩項中提出 %1</translation>
    </message>
    <message>
        <source>Add and take away the square of half the coefficient of %1</source>
        <translation>加上再減去 %1 的係數一半的平方</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>前三項是完全平方</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is complete already</source>
        <translation>沒有一次項，所以已經是完全平方</translation>
    </message>
    <message>
        <source>The square is zero here, and greater everywhere else</source>
        <translation>平方在這裡為零，在別處都更大</translation>
    </message>
    <message>
        <source>What is left outside the square</source>
        <translation>平方之外剩下的部分</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>頂點式</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the greatest height. Equal steps to either side of %3 give equal heights: that is the axis of symmetry</source>
        <translation>%1 為負，所以 %2 是最大高度。在 %3 兩側等距處高度相等：這就是對稱軸</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>對稱軸</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>It is positive, so the parabola is at y = 0 twice.</source>
        <translation>它為正，所以拋物線兩次經過 y = 0。</translation>
    </message>
    <message>
        <source>It is zero, so the parabola just touches y = 0.</source>
        <translation>它為零，所以拋物線恰好與 y = 0 相切。</translation>
    </message>
    <message>
        <source>It is negative, so the parabola never gets up to y = 0, and has no factored form.</source>
        <translation>它為負，所以拋物線到不了 y = 0，也沒有交點式。</translation>
    </message>
    <message>
        <source>The part under the root in the quadratic formula</source>
        <translation>求根公式中根號下的部分</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>從 %1 出發</translation>
    </message>
    <message>
        <source>Does it get as high as Y? Take Y from the constant term, and look at the discriminant: it is positive below the vertex, and negative above it</source>
        <translation>它能到達高度 Y 嗎？從常數項中減去 Y，再看判別式：低於頂點時為正，高於頂點時為負</translation>
    </message>
    <message>
        <source>At the vertex&apos;s own height it is exactly zero</source>
        <translation>在頂點的高度上它恰好為零</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>交點式</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies halfway between them.</source>
        <translation>每個根使一個因式為零。頂點在兩根的正中間。</translation>
    </message>
    <message>
        <source>This makes the first factor zero</source>
        <translation>這使第一個因式為零</translation>
    </message>
    <message>
        <source>This makes the bracket zero</source>
        <translation>這使括號為零</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>交點式</translation>
    </message>
    <message>
        <source>The vertex is the only root, and counts twice</source>
        <translation>頂點是唯一的根，算作二重根</translation>
    </message>
    <message>
        <source>Put y = 0 into %1</source>
        <translation>把 y = 0 代入 %1</translation>
    </message>
    <message>
        <source>Write %1 with the discriminant %2</source>
        <translation>用判別式 %2 寫出 %1</translation>
    </message>
    <message>
        <source>Take both square roots</source>
        <translation>取正負兩個平方根</translation>
    </message>
    <message>
        <source>The other sign</source>
        <translation>另一個符號</translation>
    </message>
    <message>
        <source>With no gravity</source>
        <translation>沒有重力</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>從靜止下落</translation>
    </message>
    <message>
        <source>Thrown straight up</source>
        <translation>豎直上拋</translation>
    </message>
    <message>
        <source>Thrown straight down</source>
        <translation>豎直下拋</translation>
    </message>
    <message>
        <source>Thrown on a slope</source>
        <translation>在斜坡上拋出</translation>
    </message>
    <message>
        <source>Thrown level</source>
        <translation>平拋</translation>
    </message>
    <message>
        <source>Thrown over level ground</source>
        <translation>在水平地面上斜拋</translation>
    </message>
    <message>
        <source>Thrown from a height</source>
        <translation>從高處拋出</translation>
    </message>
    <message>
        <source>Thrown up to a higher level</source>
        <translation>拋向更高處</translation>
    </message>
    <message>
        <source>No force acts, so the velocity never changes.</source>
        <translation>不受力，所以速度始終不變。</translation>
    </message>
    <message>
        <source>Only gravity acts, and the motion is along one vertical line. Upwards counts as positive.</source>
        <translation>只受重力，運動沿一條豎直線。取向上為正。</translation>
    </message>
    <message>
        <source>Only gravity acts, and it pulls straight down. The throw starts with no vertical velocity.</source>
        <translation>只受重力，方向豎直向下。拋出時沒有豎直速度。</translation>
    </message>
    <message>
        <source>Only gravity acts. It pulls straight down, so the motion across and the motion upwards can be followed apart.</source>
        <translation>只受重力。它豎直向下，所以水平運動和豎直運動可以分開研究。</translation>
    </message>
    <message>
        <source>No force acts sideways</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>Mass times acceleration is the weight, which points down</source>
        <translation>質量乘加速度等於重力，方向向下</translation>
    </message>
    <message>
        <source>The mass cancels: every body falls alike</source>
        <translation>質量約去：所有物體下落得一樣快</translation>
    </message>
    <message>
        <source>Integrate both sides</source>
        <translation>兩邊積分</translation>
    </message>
    <message>
        <source>What has no rate of change is a constant</source>
        <translation>變化率為零的量是常數</translation>
    </message>
    <message>
        <source>Raise each power of t by one, and divide by the new power</source>
        <translation>把 t 的每個指數加一，再除以新的指數</translation>
    </message>
    <message>
        <source>Put t = 0, where the value is that of the launch</source>
        <translation>令 t = 0，此時取發射時的值</translation>
    </message>
    <message>
        <source>Put the constant in</source>
        <translation>代入常數</translation>
    </message>
    <message>
        <source>With no acceleration it keeps its first value.</source>
        <translation>沒有加速度，它保持初始值。</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and fix the constant from the launch.</source>
        <translation>對加速度積分，再由發射時的值確定常數。</translation>
    </message>
    <message>
        <source>Gravity takes g from the upward velocity every second.</source>
        <translation>重力使向上的速度每秒減少 g。</translation>
    </message>
    <message>
        <source>There is no acceleration across, by %1</source>
        <translation>由 %1，水平方向沒有加速度</translation>
    </message>
    <message>
        <source>Nothing changes it</source>
        <translation>沒有什麼改變它</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, and %1 gives it</source>
        <translation>加速度是速度的變化率，由 %1 給出</translation>
    </message>
    <message>
        <source>v = u + at, upwards</source>
        <translation>v = u + at，向上為正</translation>
    </message>
    <message>
        <source>A steady acceleration adds the same velocity every second</source>
        <translation>加速度不變，每秒增加的速度就相同</translation>
    </message>
    <message>
        <source>Integrate the velocity, and fix the constant from the launch.</source>
        <translation>對速度積分，再由發射時的值確定常數。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, and %1 gives it</source>
        <translation>速度是位置的變化率，由 %1 給出</translation>
    </message>
    <message>
        <source>Under the level line %1 lies a rectangle</source>
        <translation>水平線 %1 下方是一個矩形</translation>
    </message>
    <message>
        <source>The area is a triangle: half the base times the height</source>
        <translation>面積是三角形：底乘高的一半</translation>
    </message>
    <message>
        <source>A rectangle, and a triangle whose height is the change of velocity</source>
        <translation>一個矩形，加一個以速度變化量為高的三角形</translation>
    </message>
    <message>
        <source>By %1 that height is %2</source>
        <translation>由 %1，這個高是 %2</translation>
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
        <source>Measure across from the launch</source>
        <translation>從發射點起量水平距離</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>從 %1 解出 t</translation>
    </message>
    <message>
        <source>Put that into %1</source>
        <translation>把它代入 %1</translation>
    </message>
    <message>
        <source>Square the fraction, and write the highest power first</source>
        <translation>把分式平方，並按降冪排列</translation>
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
        <source>Sine over cosine is the tangent: the slope at the launch</source>
        <translation>正弦比餘弦是正切：即發射處的斜率</translation>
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
        <source>The graph of y against t is a parabola too, but it is not the path.</source>
        <translation>y 隨 t 變化的圖線也是拋物線，但它不是軌跡。</translation>
    </message>
    <message>
        <source>Read it from %1</source>
        <translation>從 %1 讀出</translation>
    </message>
    <message>
        <source>Each second the body moves %1 across, and the ground under it rises by %2</source>
        <translation>物體每秒水平移動 %1，其下方的地面升高 %2</translation>
    </message>
    <message>
        <source>How fast it leaves the ground at first</source>
        <translation>它起初離開地面有多快</translation>
    </message>
    <message>
        <source>It lands when y is the height of the ground: put t = %1 into %2</source>
        <translation>y 等於地面高度時落地：把 t = %1 代入 %2</translation>
    </message>
    <message>
        <source>Bring every term to the left, and collect those in %1 by %2</source>
        <translation>把各項移到左邊，並用 %2 合併含 %1 的項</translation>
    </message>
    <message>
        <source>A product is zero when a factor is. %1 = 0 is the launch, so take the other</source>
        <translation>有一個因式為零，積就為零。%1 = 0 是發射時刻，所以取另一個</translation>
    </message>
    <message>
        <source>Take 4 out of the root as 2, and cancel</source>
        <translation>把根號內的 4 提出成 2，再約分</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>取正號得到較晚的時刻</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch</source>
        <translation>取負號得到發射之前的時刻</translation>
    </message>
    <message>
        <source>The minus sign gives the time on the way up</source>
        <translation>取負號得到上升途中的時刻</translation>
    </message>
    <message>
        <source>The discriminant, when %1 is set to the height of the ground</source>
        <translation>令 %1 等於地面高度時的判別式</translation>
    </message>
    <message>
        <source>It lands when it has fallen the whole height. Moving across makes no difference.</source>
        <translation>落下全部高度時它就落地，與水平運動無關。</translation>
    </message>
    <message>
        <source>The double-angle formula. This holds on level ground only</source>
        <translation>二倍角公式。只在水平地面上成立</translation>
    </message>
    <message>
        <source>A sine is at most 1, so the range is greatest at %1 = 45°. The angles %1 and 90° − %1 give the same range</source>
        <translation>正弦最大為 1，所以 %1 = 45° 時射程最大。%1 與 90° − %1 的射程相同</translation>
    </message>
    <message>
        <source>It moves across at a steady speed for the whole flight. On level ground, putting in the flight time gives a formula in the speed and the angle.</source>
        <translation>整個飛行中它水平勻速運動。在水平地面上，代入飛行時間就得到只含速率和角度的公式。</translation>
    </message>
    <message>
        <source>The slope is the hypotenuse over the range</source>
        <translation>斜坡是射程上方的斜邊</translation>
    </message>
    <message>
        <source>One end of the flight</source>
        <translation>飛行的一端</translation>
    </message>
    <message>
        <source>The height is greatest where its derivative is zero.</source>
        <translation>導數為零處高度最大。</translation>
    </message>
    <message>
        <source>Set the derivative to zero</source>
        <translation>令導數為零</translation>
    </message>
    <message>
        <source>Multiply out, and cancel %1</source>
        <translation>展開，並約去 %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as, with v = 0, gives the same in one line</source>
        <translation>用 v² = u² + 2as，令 v = 0，一行就得到同樣的結果</translation>
    </message>
    <message>
        <source>It has moved across at a steady speed until then.</source>
        <translation>在此之前它一直水平勻速運動。</translation>
    </message>
    <message>
        <source>A check by energy: the kinetic energy grows by the weight times the height lost</source>
        <translation>用能量檢驗：動能的增加等於重力乘下降的高度</translation>
    </message>
    <message>
        <source>Cancel the mass, and double: this is v² = u² + 2as</source>
        <translation>約去質量，再乘 2：這就是 v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass, and double</source>
        <translation>約去質量，再乘 2</translation>
    </message>
    <message>
        <source>The same speed as before</source>
        <translation>與前面的速率相同</translation>
    </message>
    <message>
        <source>The speed is the size of the velocity at landing.</source>
        <translation>速率是落地速度的大小。</translation>
    </message>
    <message>
        <source>A speed has no sign</source>
        <translation>速率沒有正負</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the graph of the speed.</source>
        <translation>走過的路程等於速率圖線下的面積。</translation>
    </message>
    <message>
        <source>The size of the velocity, whose vertical part is %1</source>
        <translation>速度的大小，其豎直分量是 %1</translation>
    </message>
    <message>
        <source>Add up speed times time over the whole flight</source>
        <translation>把整個飛行中的速率乘時間累加起來</translation>
    </message>
    <message>
        <source>The upward part of the launch carries it up, and it falls ½gt² meanwhile</source>
        <translation>初速度向上的分量使它上升，同時它下落 ½gt²</translation>
    </message>
    <message>
        <source>How far across</source>
        <translation>水平方向有多遠</translation>
    </message>
    <message>
        <source>How far above the launch</source>
        <translation>比發射點高多少</translation>
    </message>
    <message>
        <source>It moves across at a steady speed</source>
        <translation>它水平勻速運動</translation>
    </message>
    <message>
        <source>Put in the time from above</source>
        <translation>代入上面的時間</translation>
    </message>
    <message>
        <source>Sine over cosine is the tangent. Square the fraction</source>
        <translation>正弦比餘弦是正切。把分式平方</translation>
    </message>
    <message>
        <source>Leave the term with %1 alone on the left</source>
        <translation>把含 %1 的項單獨留在左邊</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right side</source>
        <translation>乘以 %1，再除以右邊</translation>
    </message>
    <message>
        <source>It loses g of its upward velocity every second, until none is left</source>
        <translation>它向上的速度每秒減少 g，直到為零</translation>
    </message>
    <message>
        <source>A quadratic in the tangent</source>
        <translation>關於正切的二次方程</translation>
    </message>
    <message>
        <source>Put the point into the path&apos;s equation, and write all of it with the tangent of the angle.</source>
        <translation>把該點代入軌跡方程，並全部用角的正切寫出。</translation>
    </message>
    <message>
        <source>One over a squared cosine is one plus the squared tangent</source>
        <translation>餘弦平方的倒數等於 1 加正切的平方</translation>
    </message>
    <message>
        <source>Move the terms with %1 across</source>
        <translation>把含 %1 的項移到另一邊</translation>
    </message>
    <message>
        <source>In %1 the coefficients are %2, %3 and %4</source>
        <translation>在 %1 中，係數是 %2、%3 和 %4</translation>
    </message>
    <message>
        <source>One sign gives the low arc, and the other the high one.</source>
        <translation>一個符號給出低弧線，另一個給出高弧線。</translation>
    </message>
    <message>
        <source>The point is to the left, so turn the calculator&apos;s angle by 180°</source>
        <translation>該點在左側，所以把計算機給出的角轉 180°</translation>
    </message>
    <message>
        <source>The one that is drawn boldly</source>
        <translation>用粗線畫出的那一個</translation>
    </message>
    <message>
        <source>A nearer point can be hit at two angles and a farther one at none. So at the greatest range the discriminant is zero.</source>
        <translation>較近的點可用兩個角度擊中，較遠的點則無法擊中。所以在最大射程處判別式為零。</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 to zero</source>
        <translation>令 %1 的判別式為零</translation>
    </message>
    <message>
        <source>Substitute the first %1 from %2, and cancel</source>
        <translation>把第一個 %1 用 %2 代入，再約分</translation>
    </message>
    <message>
        <source>The quadratic formula for %1, with nothing under the root</source>
        <translation>關於 %1 的求根公式，根號下為零</translation>
    </message>
    <message>
        <source>Divide by %1, and leave its last term alone on the left</source>
        <translation>除以 %1，並把最後一項單獨留在左邊</translation>
    </message>
    <message>
        <source>Write each tangent as sine over cosine, over a common denominator</source>
        <translation>把每個正切寫成正弦比餘弦，再通分</translation>
    </message>
    <message>
        <source>The bracket is the sine of a difference</source>
        <translation>括號是兩角差的正弦</translation>
    </message>
    <message>
        <source>2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>2 cos A sin B = sin(A + B) − sin(A − B)</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>這使 %1 中的第一個正弦等於 1</translation>
    </message>
    <message>
        <source>The launch&apos;s own part, plus the launcher&apos;s</source>
        <translation>發射本身的分量，加上發射器的分量</translation>
    </message>
    <message>
        <source>A cosine is adjacent over hypotenuse</source>
        <translation>餘弦是鄰邊比斜邊</translation>
    </message>
    <message>
        <source>A sine is opposite over hypotenuse</source>
        <translation>正弦是對邊比斜邊</translation>
    </message>
    <message>
        <source>Write %1 as one fraction over %2</source>
        <translation>把 %1 寫成分母為 %2 的一個分式</translation>
    </message>
    <message>
        <source>It lands when it has fallen the whole height.</source>
        <translation>落下全部高度時它就落地。</translation>
    </message>
    <message>
        <source>Acceleration in depth</source>
        <translation>縱深加速度</translation>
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
        <source>It lands</source>
        <translation>會落地</translation>
    </message>
    <message>
        <source>No ground</source>
        <translation>沒有地面</translation>
    </message>
    <message>
        <source>In free flight</source>
        <translation>自由飛行</translation>
    </message>
    <message>
        <source>Launch, across</source>
        <translation>水平初速度</translation>
    </message>
    <message>
        <source>Launch, up</source>
        <translation>豎直初速度</translation>
    </message>
    <message>
        <source>With no ground it has no flight time, range or impact.</source>
        <translation>沒有地面，所以沒有飛行時間、射程和落地。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>拋物線</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圓</translation>
    </message>
    <message>
        <source>A cycloid</source>
        <translation>擺線</translation>
    </message>
    <message>
        <source>A spring with damping</source>
        <translation>有阻尼的彈簧</translation>
    </message>
    <message>
        <source>A charge in crossed fields</source>
        <translation>正交電磁場中的電荷</translation>
    </message>
    <message>
        <source>%1 is a starting value, so it cannot depend on the time or the motion.</source>
        <translation>%1 是初始值，不能依賴於時間或運動。</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>請用 t 表示 x 和 y，或用 x 表示 y，或給出加速度 ax 和 ay。</translation>
    </message>
    <message>
        <source>t is the time, and cannot be given a formula. Use another letter.</source>
        <translation>t 是時間，不能為它寫公式。請換一個字母。</translation>
    </message>
    <message>
        <source>%1 follows from the accelerations, so it cannot have a formula too. Take this line out.</source>
        <translation>%1 由加速度決定，不能再有公式。請刪去這一行。</translation>
    </message>
    <message>
        <source>The definitions go round in a circle: %1. Give one of them a formula without the others.</source>
        <translation>這些定義互相迴圈：%1。請讓其中一個的公式不含其餘的量。</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>方程超過了 %1 個字元。請縮短。</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Take some out.</source>
        <translation>方程超過了 %1 個。請刪去一些。</translation>
    </message>
    <message>
        <source>An equation starts with one name and “=”, as in y = 2x.</source>
        <translation>方程以一個名稱和「=」開頭，例如 y = 2x。</translation>
    </message>
    <message>
        <source>%1 has a formula already. Take one of the two out.</source>
        <translation>%1 已經有公式了。請刪去其中一個。</translation>
    </message>
    <message>
        <source>Multiply by the power, and lower it by one</source>
        <translation>乘以指數，再把指數減一</translation>
    </message>
    <message>
        <source>Multiply by the power, lower it by one, and multiply by the rate of the inside</source>
        <translation>乘以指數，把指數減一，再乘以內層的變化率</translation>
    </message>
    <message>
        <source>The product rule: each factor&apos;s rate times the other</source>
        <translation>乘法法則：每個因子的變化率乘以另一個因子</translation>
    </message>
    <message>
        <source>The quotient rule</source>
        <translation>除法法則</translation>
    </message>
    <message>
        <source>A standard derivative</source>
        <translation>基本導數公式</translation>
    </message>
    <message>
        <source>The chain rule: the outer derivative times the rate of the inside</source>
        <translation>鏈式法則：外層的導數乘以內層的變化率</translation>
    </message>
    <message>
        <source>Following the motion</source>
        <translation>追蹤運動</translation>
    </message>
    <message>
        <source>Arcwise looks for no formula for the path. The solver follows the law in small steps.</source>
        <translation>Arcwise 不求軌跡的公式。求解器按這一規律小步推進。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each formula.</source>
        <translation>速度是位置的變化率，所以對每個公式求導。</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>加速度是速度的變化率，所以再求一次導。</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>你的方程</translation>
    </message>
    <message>
        <source>They give the acceleration at every moment.</source>
        <translation>它們給出每一時刻的加速度。</translation>
    </message>
    <message>
        <source>The curve is travelled at a steady speed across.</source>
        <translation>沿曲線運動，水平速度不變。</translation>
    </message>
    <message>
        <source>They give the position at every moment.</source>
        <translation>它們給出每一時刻的位置。</translation>
    </message>
    <message>
        <source>As you typed it</source>
        <translation>按你輸入的</translation>
    </message>
    <message>
        <source>This goes without saying</source>
        <translation>這是預設的</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term. Constant factors stay, and constant terms go</source>
        <translation>對 %1 逐項求導。常數因子保留，常數項消去</translation>
    </message>
    <message>
        <source>The same rules give it, but its formula is too long to show</source>
        <translation>用同樣的法則可以求出，但公式太長，不便顯示</translation>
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
        <translation>最後的 x</translation>
    </message>
    <message>
        <source>Last y</source>
        <translation>最後的 y</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>自定義方程</translation>
    </message>
    <message>
        <source>A motion from equations that you type</source>
        <translation>由你輸入的方程給出的運動</translation>
    </message>
    <message>
        <source>A slider must end above where it starts, by at least a 100,000th of its values.</source>
        <translation>滑塊的終點必須大於起點，且至少相差其數值的十萬分之一。</translation>
    </message>
    <message>
        <source>It runs away without limit at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>它在 %1 處無限增大，所以到此結束。</translation>
    </message>
    <message>
        <source>The equations have no value past %1, so it ends there.</source>
        <translation>方程在 %1 之後沒有值，所以到此結束。</translation>
    </message>
    <message>
        <source>It changes too fast to be followed past %1, so it ends there. Try gentler values or a shorter duration.</source>
        <translation>%1 之後變化太快，無法追蹤，所以到此結束。請試試較緩和的數值或較短的時長。</translation>
    </message>
    <message>
        <source>The equations have no value at the start. Move the start x₀.</source>
        <translation>方程在起點沒有值。請移動起點 x₀。</translation>
    </message>
    <message>
        <source>The equations have no value at the start. Look for a division by zero, or the root of a negative number.</source>
        <translation>方程在起點沒有值。請檢查是否除以零，或對負數開方。</translation>
    </message>
    <message>
        <source>It does not land within its duration.</source>
        <translation>它在這段時長內沒有落地。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A and B are never in flight together.</source>
        <translation>A 和 B 從未同時在空中。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Closest, A to B</source>
        <translation>A、B 最近距離</translation>
    </message>
    <message>
        <source>Time when closest</source>
        <translation>最近的時刻</translation>
    </message>
    <message>
        <source>There is no body %1 to watch from.</source>
        <translation>沒有可作為視角的物體 %1。</translation>
    </message>
    <message>
        <source>Meeting the surface</source>
        <translation>碰到表面</translation>
    </message>
    <message>
        <source>Only the motion square on to the surface decides when the two meet.</source>
        <translation>何時相碰只取決於垂直於表面的運動。</translation>
    </message>
    <message>
        <source>How far the launch is from the surface&apos;s line</source>
        <translation>發射點到表面所在直線的距離</translation>
    </message>
    <message>
        <source>The part of the launch velocity that points away from it</source>
        <translation>初速度背離表面的分量</translation>
    </message>
    <message>
        <source>The part of gravity that points towards it</source>
        <translation>重力指向表面的分量</translation>
    </message>
    <message>
        <source>At the impact the distance from the line is zero</source>
        <translation>碰撞時到該直線的距離為零</translation>
    </message>
    <message>
        <source>The quadratic formula, with the sign for which it is closing in</source>
        <translation>求根公式，取正在靠近的那個根</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>The velocity along the surface is kept. The part square on to it turns round, and shrinks by the factor e.</source>
        <translation>沿表面的速度不變。垂直於表面的分量反向，並縮小為 e 倍。</translation>
    </message>
    <message>
        <source>The downward speed at the first impact</source>
        <translation>第一次碰撞時向下的速率</translation>
    </message>
    <message>
        <source>The speed square on to the surface at the first impact</source>
        <translation>第一次碰撞時垂直於表面的速率</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>牛頓碰撞定律</translation>
    </message>
    <message>
        <source>Only that part&apos;s kinetic energy changes</source>
        <translation>只有這個分量的動能改變</translation>
    </message>
    <message>
        <source>The heights of the bounces</source>
        <translation>各次彈起的高度</translation>
    </message>
    <message>
        <source>Each bounce starts e times as fast as the one before, so it is e² times as high: a geometric sequence.</source>
        <translation>每次彈起的初速度是前一次的 e 倍，所以高度是 e² 倍：一個等比數列。</translation>
    </message>
    <message>
        <source>It rises until gravity has taken all of %1</source>
        <translation>它一直上升，直到重力把 %1 減為零</translation>
    </message>
    <message>
        <source>It lands as fast as it left, and rebounds e times as fast</source>
        <translation>落地與彈起時一樣快，再以 e 倍的速率彈起</translation>
    </message>
    <message>
        <source>The same factor again</source>
        <translation>再乘同一個因子</translation>
    </message>
    <message>
        <source>The total time</source>
        <translation>總時間</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the one before. There is no last one, yet their times have a finite sum.</source>
        <translation>每次彈跳的時間是前一次的 e 倍。雖然沒有最後一次，但時間之和是有限的。</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the one before: a geometric series.</source>
        <translation>N 次彈跳中，每次的時間是前一次的 e 倍：一個等比級數。</translation>
    </message>
    <message>
        <source>Up and down again</source>
        <translation>上升再落下</translation>
    </message>
    <message>
        <source>All the bounces are alike</source>
        <translation>每次彈跳都一樣</translation>
    </message>
    <message>
        <source>Call the sum S = t₁ + et₁ + e²t₁ + …</source>
        <translation>記總和為 S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e moves every term on by one, so only the first is missing</source>
        <translation>乘以 e 使每一項後移一位，所以只少了第一項</translation>
    </message>
    <message>
        <source>Multiplying by e moves every term on by one: the first goes, and a new last one comes</source>
        <translation>乘以 e 使每一項後移一位：少了第一項，多了新的末項</translation>
    </message>
    <message>
        <source>Add the first flight</source>
        <translation>加上第一段飛行</translation>
    </message>
    <message>
        <source>No impact changes the velocity across</source>
        <translation>碰撞不改變水平速度</translation>
    </message>
    <message>
        <source>The later bounces</source>
        <translation>以後的彈跳</translation>
    </message>
    <message>
        <source>Each flight starts from a rebound, and the solver follows them one by one.</source>
        <translation>每段飛行從一次反彈開始，求解器逐段追蹤。</translation>
    </message>
    <message>
        <source>After its last bounce it meets nothing more, so it has no total time or range.</source>
        <translation>最後一次彈跳後它不再碰到任何東西，所以沒有總時間和總射程。</translation>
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
        <source>The lift follows a fit for baseballs, which is used for all balls.</source>
        <translation>升力採用棒球的擬合公式，並用於所有的球。</translation>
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
        <translation>任意球，上旋</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>阻力和升力</translation>
    </message>
    <message>
        <source>A spinning ball pushes the air aside, and is pushed the other way: square on to its motion. The formula for the lift is a fit for baseballs.</source>
        <translation>旋轉的球把空氣推向一側，自己被推向另一側：方向垂直於運動。升力公式是對棒球的擬合。</translation>
    </message>
    <message>
        <source>The speed through the air</source>
        <translation>相對空氣的速率</translation>
    </message>
    <message>
        <source>The speed of the ball&apos;s own surface</source>
        <translation>球面自身的速率</translation>
    </message>
    <message>
        <source>The lift coefficient, from measurements</source>
        <translation>由測量得到的升力係數</translation>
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
        <translation>有三個力。阻力與運動方向相反，升力的方向是運動方向逆時針轉 90°。</translation>
    </message>
    <message>
        <source>Three forces act. The drag points against the motion, and the lift a quarter turn clockwise from it.</source>
        <translation>有三個力。阻力與運動方向相反，升力的方向是運動方向順時針轉 90°。</translation>
    </message>
    <message>
        <source>The forces&apos; parts across</source>
        <translation>各力的水平分量</translation>
    </message>
    <message>
        <source>The forces&apos; parts upwards</source>
        <translation>各力的豎直分量</translation>
    </message>
    <message>
        <source>The solver follows the three forces in small steps.</source>
        <translation>求解器按這三個力小步推進。</translation>
    </message>
    <message>
        <source>The speed of the glide in which the three forces balance</source>
        <translation>三力平衡時滑翔的速率</translation>
    </message>
    <message>
        <source>The terms with no t</source>
        <translation>不含 t 的項</translation>
    </message>
    <message>
        <source>The factors of t: the velocity of B as A sees it</source>
        <translation>t 的係數：B 相對於 A 的速度</translation>
    </message>
    <message>
        <source>Each body moves as if it were alone</source>
        <translation>每個物體都像單獨運動時一樣</translation>
    </message>
    <message>
        <source>Multiply out. Both have the same term in t², so it cancels</source>
        <translation>展開。兩者的 t² 項相同，所以抵消</translation>
    </message>
    <message>
        <source>The gap between them</source>
        <translation>兩者的間距</translation>
    </message>
    <message>
        <source>Gravity pulls both alike, so it drops out: seen from one, the other moves in a straight line at a steady speed.</source>
        <translation>重力對兩者的作用相同，所以相互抵消：從一個看，另一個做勻速直線運動。</translation>
    </message>
    <message>
        <source>The closest approach</source>
        <translation>最近距離</translation>
    </message>
    <message>
        <source>The squared distance is a quadratic in t, which is least at its vertex.</source>
        <translation>距離的平方是 t 的二次函式，在頂點處最小。</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, multiplied out</source>
        <translation>勾股定理，再展開</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at −b/2a</source>
        <translation>at² + bt + c 的頂點在 −b/2a 處</translation>
    </message>
    <message>
        <source>The vertex is outside the time that both are in flight, so take the nearer end</source>
        <translation>頂點不在兩者同時飛行的時間內，所以取較近的端點</translation>
    </message>
    <message>
        <source>Both gaps close at that time</source>
        <translation>兩個方向的間距在這一時刻同時為零</translation>
    </message>
    <message>
        <source>The air or a bounce acts on the two differently, so the gap does not change steadily. The solver finds where it is least.</source>
        <translation>空氣或彈跳對兩者的作用不同，所以間距不是均勻變化的。求解器找出它最小的時刻。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴泉</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>恢復係數</translation>
    </message>
    <message>
        <source>Most bounces</source>
        <translation>最多彈跳次數</translation>
    </message>
    <message>
        <source>The flight time and the range count only as far as its first impact.</source>
        <translation>飛行時間和射程只算到第一次碰撞為止。</translation>
    </message>
    <message>
        <source>The speed and the gravity cancel, so the shape depends only on the angle.</source>
        <translation>速率和重力加速度都約去了，所以形狀只取決於角度。</translation>
    </message>
    <message>
        <source>It moves across at a steady speed, for twice the time to the top</source>
        <translation>水平方向做勻速運動，時間是到達最高點所用時間的兩倍</translation>
    </message>
    <message>
        <source>Divide the one by the other</source>
        <translation>兩式相除</translation>
    </message>
    <message>
        <source>Sine over cosine is the tangent</source>
        <translation>正弦除以餘弦等於正切</translation>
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
        <translation>代入已知的兩者之比</translation>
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
        <translation>移動靶子</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>草地上的大炮</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>從懸崖丟擲</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>從桌面滾落</translation>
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
        <translation>猴子與獵人</translation>
    </message>
    <message>
        <source>Straight up, on a train</source>
        <translation>在火車上豎直上拋</translation>
    </message>
    <message>
        <source>A parcel from a plane</source>
        <translation>飛機空投包裹</translation>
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
        <translation>面積</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>在 %1 時，數值解</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1 時</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>無法對動畫進行編碼。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>匯出已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>記憶體不足，無法產生這麼大的圖片。</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>副檔名</translation>
    </message>
    <message>
        <source>size: each side must be from 16 to %1 pixels.</source>
        <translation>size：每邊必須為 16 至 %1 像素。</translation>
    </message>
    <message>
        <source>dpi: it must be from 10 to 2400.</source>
        <translation>dpi：必須在 10 至 2400 之間。</translation>
    </message>
    <message>
        <source>No chart is shown, so there is none to export.</source>
        <translation>目前未顯示圖形，因此無法匯出。</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>無法使用印表機。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>學習單</translation>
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
        <source>Sketch the path and the graphs.</source>
        <translation>畫出軌跡和各圖形的草圖。</translation>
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
        <translation>variants：必須在 1 至 %1 之間。</translation>
    </message>
    <message>
        <source>The worksheet and its key need different file names.</source>
        <translation>學習單和參考答案須使用不同的檔名。</translation>
    </message>
    <message>
        <source>“%1”: a worksheet is a PDF, so its name must end in .pdf.</source>
        <translation>「%1」：學習單是 PDF 檔案，檔名必須以 .pdf 結尾。</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Grid: %1</source>
        <translation>格線：%1</translation>
    </message>
    <message>
        <source>No simple formula in t gives these curves.</source>
        <translation>這些曲線沒有關於 t 的簡單公式。</translation>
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
        <translation>悉尼</translation>
    </message>
    <message>
        <source>Santiago</source>
        <translation>聖地亞哥</translation>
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
        <source>it is not a JPEG, PNG or BMP picture. Save it as one of those first.</source>
        <translation>它不是 JPEG、PNG 或 BMP 圖片。請先另存為其中一種格式。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>它超過了 %1 百萬畫素的上限。</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>它的長度超過寬度的 50 倍。</translation>
    </message>
    <message>
        <source>it is damaged, or too large to be unpacked.</source>
        <translation>它已損壞，或太大而無法解碼。</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot keep photographs.</source>
        <translation>這個版本的 Arcwise 不能儲存照片。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>無法寫入 MP4：%1。</translation>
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
        <translation>「%1」已存在。是否取代？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>無法使用印表機。</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>畫筆</translation>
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
        <source>Open a particle</source>
        <translation>檢視粒子</translation>
    </message>
    <message>
        <source>Then click a trail, to see it on a new slide</source>
        <translation>然後按一下某條軌跡，在新投影片中檢視</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Press and drag to paint. Drag the green centre to move the pull.</source>
        <translation>按住並拖曳即可繪畫。拖曳綠色的中心可移動力心。</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>筆畫：%1 / %2</translation>
    </message>
    <message>
        <source>At the playhead, with the cursor</source>
        <translation>目前播放時刻，帶游標</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>空白坐標軸，不含答案</translation>
    </message>
    <message>
        <source>The chart: %1</source>
        <translation>圖形：%1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Stage and charts</source>
        <translation>場景和圖形</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推導</translation>
    </message>
    <message>
        <source>A page with everything</source>
        <translation>包含全部內容的頁面</translation>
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
        <source>What</source>
        <translation>內容</translation>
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
        <translation>寬度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Pixels to the inch</source>
        <translation>每英寸像素數</translation>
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
        <source>On paper: %1 × %2 cm</source>
        <translation>列印尺寸：%1 × %2 cm</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Ready lessons</source>
        <translation>現成教材</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Arcwise 說明</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>假設：%1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>解題</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教材</translation>
    </message>
    <message>
        <source>Measurements and fit</source>
        <translation>測量與擬合</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Slide %1 was left out. %2</source>
        <translation>第 %1 張投影片未能開啟。%2</translation>
    </message>
    <message>
        <source>The painting was left out. %1</source>
        <translation>畫作未能開啟。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were left out.</source>
        <translation>
            <numerusform>另有 %n 個部分未能開啟。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is open as a copy, and the file is as it was.</source>
        <translation>其餘內容已作為副本開啟，原檔案保持不變。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟教材</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Arcwise 教材 (*.arcwise);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed elsewhere, last on %2. Saving would replace those changes.</source>
        <translation>「%1」已在別處被修改，最後一次是在 %2。儲存將覆寫這些修改。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>儲存教材</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否儲存對「%1」的變更？</translation>
    </message>
    <message>
        <source>The file of “%1” has been deleted or moved. Save it again?</source>
        <translation>「%1」的檔案已被刪除或移走。是否重新儲存？</translation>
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
        <source>Keep them</source>
        <translation>保留變更</translation>
    </message>
    <message>
        <source>Go back to the lesson as it was</source>
        <translation>還原為原來的教材</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>是否保留放映時所做的變更？</translation>
    </message>
    <message>
        <source>Arcwise was stopped with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise 上次中止時，「%1」有未儲存的內容（%2）。是否回復？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>捨棄</translation>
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
        <translation>新增教材</translation>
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
        <source>Ready lessons…</source>
        <translation>現成教材…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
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
        <translation>製作學習單…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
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
        <source>A slide holds %1 pinned runs at most. Unpin one first.</source>
        <translation>每張投影片最多保留 %1 條軌跡。請先取消保留一條。</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消保留</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>重設數值</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>複製圖形</translation>
    </message>
    <message>
        <source>Paste measurements</source>
        <translation>貼上測量數據</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>放映</translation>
    </message>
    <message>
        <source>Fit to the stage</source>
        <translation>縮放至符合場景</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>公尺（SI）</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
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
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Reveal, or next slide</source>
        <translation>揭曉，或下一張投影片</translation>
    </message>
    <message>
        <source>Hide again, or previous slide</source>
        <translation>重新隱藏，或上一張投影片</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>畫筆…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>預設組合</translation>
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
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>指南與假設</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>關於 Arcwise</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of motion.</source>
        <translation>Arcwise 用於講授運動中的數學。</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自動儲存失敗。%1</translation>
    </message>
    <message>
        <source>The lesson has grown past %1 MB, and cannot be saved until some measurements are removed.</source>
        <translation>教材已超過 %1 MB，需刪除部分測量數據後才能儲存。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers</source>
        <translation>相同的隨機種子給出相同的數值</translation>
    </message>
    <message>
        <source>Also write an answer key</source>
        <translation>同時產生參考答案</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>每張投影片成為一個題目，投影片中隱藏答案之處留出空白坐標軸。</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>不同數值的套數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖曳</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>課堂上的變更</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>無法將設定儲存到「%1」。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Taken off the slide: %1. Undo reverses this.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>已從投影片中移除：%1。可用「復原」還原。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>畫草圖</translation>
    </message>
    <message>
        <source>Untick to hold it at the slider&apos;s value</source>
        <translation>取消勾選即可固定為滑桿的值</translation>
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
        <source>Bring a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>從 Tracker、Logger Pro、Capstone 或試算表匯入含 t、x、y 的表格。也可以把檔案拖放到視窗中。</translation>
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
        <source>Fit the model to the points</source>
        <translation>用模型擬合數據點</translation>
    </message>
    <message>
        <source>Mend the data</source>
        <translation>修正數據</translation>
    </message>
    <message>
        <source>Use as the current run</source>
        <translation>用作目前軌跡</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗號為小數點</translation>
    </message>
    <message>
        <source>Thousands comma</source>
        <translation>逗號為千分位符號</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>匯入測量數據</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>貼上的表格</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超過 %1 MB 的上限</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a size</source>
        <translation>「%1」不是單位或大小</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>翻轉 x</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>翻轉 y</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交換 x 和 y</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>讀入的表格</translation>
    </message>
    <message>
        <source>As in the file, or else metres</source>
        <translation>以檔案為準，否則為公尺</translation>
    </message>
    <message>
        <source>As in the file, or else seconds</source>
        <translation>以檔案為準，否則為秒</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>Positions are in</source>
        <translation>位置單位</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>時間單位</translation>
    </message>
    <message>
        <source>Time zero is at</source>
        <translation>計時起點</translation>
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
        <source>%1: say what each column holds. Untick a row to leave it out.</source>
        <translation>%1：請指明各欄的內容。取消勾選某一列可將其排除。</translation>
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
        <source>What column %1 holds</source>
        <translation>第 %1 欄的內容</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>「%1」不是有限的數值</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>尚未就緒：%1。</translation>
    </message>
    <message>
        <source>%1 points over %2, spanning %3 across and %4 in height.</source>
        <translation>共 %1 個點，歷時 %2，水平跨度 %3，鉛直跨度 %4。</translation>
    </message>
    <message>
        <source>Lay a game&apos;s approximation over the exact motion, and see its error.</source>
        <translation>把遊戲中的近似演算法疊加在精確的運動上，觀察其誤差。</translation>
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
        <source>Copy the slide</source>
        <translation>複製投影片</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>前移投影片</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>後移投影片</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>刪除投影片</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>教材標題</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>投影片標題</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>課堂提問</translation>
    </message>
    <message>
        <source>Your own notes, never shown to the class</source>
        <translation>教師備註，不會向學生顯示</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>開始時隱藏</translation>
    </message>
    <message>
        <source>Controls shown</source>
        <translation>顯示的控制項</translation>
    </message>
    <message>
        <source>It passes through a point</source>
        <translation>經過某一點</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Keep solution %1</source>
        <translation>採用第 %1 個解</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>求</translation>
    </message>
    <message>
        <source>Chart a result against a parameter</source>
        <translation>繪製結果隨參數變化的圖形</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>The verb, in &quot;Chart (a result) against (a parameter)&quot;</extracomment>
        <translation>縱軸</translation>
    </message>
    <message>
        <source>against</source>
        <translation>橫軸</translation>
    </message>
    <message>
        <source>Draw the family of paths</source>
        <translation>繪製軌跡族</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目標 x</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目標高度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄準</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Straight at it</source>
        <translation>直接對準目標</translation>
    </message>
    <message>
        <source>Hit it by the low arc</source>
        <translation>沿低軌跡擊中</translation>
    </message>
    <message>
        <source>Hit it by the high arc</source>
        <translation>沿高軌跡擊中</translation>
    </message>
    <message>
        <source>It drops at the launch</source>
        <translation>目標在拋出時下落</translation>
    </message>
    <message>
        <source>All within reach</source>
        <translation>全部可達範圍</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Wall position</source>
        <translation>牆的位置</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>牆的高度</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>目標與牆</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>參數掃描</translation>
    </message>
    <message>
        <source>How a game computes it</source>
        <translation>遊戲如何計算</translation>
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
        <source>The area under a velocity, up to the cursor</source>
        <translation>速度圖形下截至游標處的面積</translation>
    </message>
    <message>
        <source>The tangent at the cursor</source>
        <translation>游標處的切線</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3; its least is %4 and its greatest %5.</source>
        <translation>%1從 %2 變到 %3；最小值為 %4，最大值為 %5。</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>畫出你的預測</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>揭曉後顯示。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>將第 %1 步複製為 LaTeX</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>將第 %1 步複製為文字</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>全部複製為 LaTeX</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>全部複製為文字</translation>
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
        <translation>保留軌跡 %1 的標籤</translation>
    </message>
    <message>
        <source>Go back to this run&apos;s values</source>
        <translation>還原此軌跡的數值</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消保留</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>後退（Page Up）</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>清除草圖</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>前進（Page Down）</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一張投影片</translation>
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
        <translation>揭曉後顯示。</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>全部揭曉後才顯示表格。</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The time between two rows of the table</extracomment>
        <translation>時間間隔</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>儲存為 CSV…</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環</translation>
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
        <translation>畫布</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>方向鍵移動畫筆，同時按住 Shift 則移動中心。空白鍵繪畫。Enter 鍵檢視最近的粒子。</translation>
    </message>
    <message>
        <source>The picture is full: it holds %1 strokes or %2 particles. Undo a stroke, or clear it.</source>
        <translation>畫面已滿：最多容納 %1 筆或 %2 個粒子。請復原一筆或清空畫面。</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>該處沒有軌跡。</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1：用方向鍵移動。</translation>
    </message>
    <message>
        <source>Drawn simply: there is no OpenGL 3.3.</source>
        <translation>簡化繪製：不支援 OpenGL 3.3。</translation>
    </message>
    <message>
        <source>Drawn simply: Qt3D could not be loaded.</source>
        <translation>簡化繪製：無法載入 Qt3D。</translation>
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
        <source>View from</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Choose what the stage shows</source>
        <translation>選擇場景顯示的內容</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>預設視角</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>側視</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>俯視</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟隨</translation>
    </message>
    <message>
        <source>What the pointer does</source>
        <translation>指標的作用</translation>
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
        <source>Leave out a point</source>
        <translation>排除數據點</translation>
    </message>
    <message>
        <source>With the values</source>
        <translation>附上數值</translation>
    </message>
    <message>
        <source>With the equations</source>
        <translation>附上方程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>寫法</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>推導的寫法</translation>
    </message>
    <message>
        <source>This run is the hidden answer. Reveal the results first.</source>
        <translation>這條軌跡就是隱藏的答案。請先揭示結果。</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步驟</translation>
    </message>
    <message>
        <source>Where it comes from: %1</source>
        <translation>它的來歷：%1</translation>
    </message>
    <message>
        <source>Every line of algebra</source>
        <translation>每一行推導</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>精確值，如 √3/2</translation>
    </message>
    <message>
        <source>The parabola&apos;s three forms</source>
        <translation>拋物線的三種形式</translation>
    </message>
    <message>
        <source>By areas under graphs</source>
        <translation>用圖線下的面積</translation>
    </message>
    <message>
        <source>By calculus</source>
        <translation>用微積分</translation>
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
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>複製第 %1 步到文書處理軟體（MathML）</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>全部複製到文書處理軟體（MathML）</translation>
    </message>
    <message>
        <source>Click to see where it comes from</source>
        <translation>按一下查看它的來歷</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>編輯這些方程</translation>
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
        <source>Use the letters on the screen, such as %1. Greek ones can be spelt out.</source>
        <translation>請使用螢幕上的字母，如 %1。希臘字母可以拼寫出來。</translation>
    </message>
    <message>
        <source>Show where it fails</source>
        <translation>看它在哪裡不成立</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>匹配曲線</translation>
    </message>
    <message>
        <source>Type a curve to lay over the path. Then move the sliders until the two match.</source>
        <translation>輸入一條曲線疊加在軌跡上，然後移動滑塊使兩者重合。</translation>
    </message>
    <message>
        <source>Find the launch that throws it</source>
        <translation>求丟擲這條曲線的發射條件</translation>
    </message>
    <message>
        <source>A state during the motion</source>
        <translation>運動中的某個狀態</translation>
    </message>
    <message>
        <source>As great as can be:</source>
        <translation>儘可能大：</translation>
    </message>
    <message>
        <source>As small as can be:</source>
        <translation>儘可能小：</translation>
    </message>
    <message>
        <source>a fact about the motion…</source>
        <translation>關於運動的一個條件…</translation>
    </message>
    <message>
        <source>and another fact…</source>
        <translation>再加一個條件…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>當</translation>
    </message>
    <message>
        <source>The state at: %1</source>
        <translation>狀態，按：%1</translation>
    </message>
    <message>
        <source>the state at some moment…</source>
        <translation>某一時刻的狀態…</translation>
    </message>
    <message>
        <source>Given the sliders&apos; values, and</source>
        <translation>已知滑塊的數值，以及</translation>
    </message>
    <message>
        <source>A value can be a sum, or another result: 2H.</source>
        <translation>數值可以是算式，也可以是另一個結果：2H。</translation>
    </message>
    <message>
        <source>a value that is unknown…</source>
        <translation>一個未知的量…</translation>
    </message>
    <message>
        <source>and another value…</source>
        <translation>再加一個量…</translation>
    </message>
    <message>
        <source>Range and unit</source>
        <translation>範圍和單位</translation>
    </message>
    <message>
        <source>The slider of %1</source>
        <translation>%1 的滑塊</translation>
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
        <translation>方程</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>識別結果</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>One equation to a line</source>
        <translation>每行一個方程</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>畫一個表面</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>讓 B 撞上 A</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>另一個球</translation>
    </message>
    <message>
        <source>Keep this aim</source>
        <translation>保留這個方向</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Fit the spin too</source>
        <translation>同時擬合旋轉</translation>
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
        <source>Seen from</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>Observer, across</source>
        <translation>觀察者，水平</translation>
    </message>
    <message>
        <source>Observer, up</source>
        <translation>觀察者，豎直</translation>
    </message>
    <message>
        <source>Beside the ground&apos;s view</source>
        <translation>與地面視角並排</translation>
    </message>
    <message>
        <source>The charts and the table follow the observer. The results stay those that the ground sees.</source>
        <translation>圖表和表格跟隨觀察者。結果仍是從地面看到的。</translation>
    </message>
    <message>
        <source>give a spread to…</source>
        <translation>給某個量加上散佈…</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>發射</translation>
    </message>
    <message>
        <source>A slide holds a million shots at most. Start again first.</source>
        <translation>一張幻燈片最多一百萬發。請先重新開始。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>已發射</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散佈</translation>
    </message>
    <message>
        <source>No launcher is exact. Fire many shots whose values stray a little, and see how the result strays.</source>
        <translation>沒有完全精確的發射器。發射多次，讓數值略有偏差，看看結果偏差多少。</translation>
    </message>
    <message>
        <source>Fire a hundred</source>
        <translation>發射一百次</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測量</translation>
    </message>
    <message>
        <source>A hit is within</source>
        <translation>命中範圍</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Remove the last one</source>
        <translation>移除最後一個</translation>
    </message>
    <message>
        <source>Drag a surface by its middle, or by a corner.</source>
        <translation>拖動表面的中部或頂點。</translation>
    </message>
    <message>
        <source>Click each corner on the stage, or drag to draw freely.</source>
        <translation>在舞臺上點選每個頂點，或拖動以自由繪製。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Give it a launch of its own</source>
        <translation>讓它有自己的發射條件</translation>
    </message>
    <message>
        <source>Make it solid</source>
        <translation>變成實體</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>彈跳和表面</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>多個球</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>觀察者</translation>
    </message>
    <message>
        <source>The runs compared</source>
        <translation>各次運動的比較</translation>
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
        <translation>樓梯</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>屋頂</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>自己畫</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Spin, in air</source>
        <translation>旋轉（在空氣中）</translation>
    </message>
    <message>
        <source>The observer&apos;s view</source>
        <translation>觀察者的視角</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>新增球、目標、表面或觀察者</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>角 %1 的單位是弧度。若要用度，請寫 %1° 或 %1deg。</translation>
    </message>
    <message>
        <source>With the scenery</source>
        <translation>帶佈景</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>地球儀使用 Natural Earth 的資料製作。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>結束演示</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>筆</translation>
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
        <source>Wipe off all the ink</source>
        <translation>擦除全部筆跡</translation>
    </message>
    <message>
        <source>Only the stage</source>
        <translation>只顯示舞臺</translation>
    </message>
    <message>
        <source>Only the charts</source>
        <translation>只顯示影象</translation>
    </message>
    <message>
        <source>Only the derivation</source>
        <translation>只顯示推導</translation>
    </message>
    <message>
        <source>This slide shows nothing there yet.</source>
        <translation>這張幻燈片在那裡還沒有內容。</translation>
    </message>
    <message>
        <source>Larger type</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller type</source>
        <translation>縮小文字</translation>
    </message>
    <message>
        <source>The stage&apos;s buttons</source>
        <translation>舞臺的按鈕</translation>
    </message>
    <message>
        <source>Your notes and answers</source>
        <translation>你的備註和答案</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交換螢幕</translation>
    </message>
    <message>
        <source>A photograph cannot stand behind a 3D scene.</source>
        <translation>照片不能放在三維場景後面。</translation>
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
        <source>Or drop one on the window. One that is taken square on to the motion has the same scale all over.</source>
        <translation>也可以把照片拖到視窗上。正對運動拍攝的照片各處比例相同。</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged, and cannot be shown.</source>
        <translation>這張幻燈片的照片已損壞，無法顯示。</translation>
    </message>
    <message>
        <source>Drag the two points on to the ends of something whose length you know, and type that length.</source>
        <translation>把兩個點拖到已知長度的物體兩端，再輸入這個長度。</translation>
    </message>
    <message>
        <source>Between the points</source>
        <translation>兩點間的距離</translation>
    </message>
    <message>
        <source>First point to the origin</source>
        <translation>第一個點移到原點</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>這張幻燈片沒有備註。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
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
        <translation>下一次按鍵顯示：%1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>這是最後一張幻燈片。</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>佈景</translation>
    </message>
    <message>
        <source>What is thrown</source>
        <translation>丟擲的物體</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>我自己的照片…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>只用座標紙</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一題</translation>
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
        <translation>數值或公式</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>帶單位的數值，或公式</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核對</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher marks your choice.</source>
        <translation>看看會發生什麼。你的選擇由老師批改。</translation>
    </message>
    <message>
        <source>You have one shot. Work it out first.</source>
        <translation>你只有一次機會。先算一算。</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check once.</source>
        <translation>先畫出你的預測。只能核對一次。</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>請先選擇上面的一個答案。</translation>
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
        <translation>你的全名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Your name gives you your own numbers. Type the same name to go on where you left off.</source>
        <translation>你的名字決定了你的數值。輸入同樣的名字可以接著上次繼續。</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>這是練習，不是防作弊的考試。不需要賬號，提交之前你的作答只儲存在這臺電腦上。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>請把這個檔案交給老師：%1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in all the same?</source>
        <translation>%2 道題中還有 %1 道沒有核對。仍然提交嗎？</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>滿分 %1</translation>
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
        <translation>%1 人中答對</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>第 %1 題：%2</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>最常見的錯誤</translation>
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
        <source>No slide asks for a value or a vote, so there will be predictions but no marks.</source>
        <translation>沒有幻燈片要求數值或投票，所以只有預測，沒有分數。</translation>
    </message>
    <message>
        <source>Marks to be earned: %1.</source>
        <translation>可得分數：%1。</translation>
    </message>
    <message>
        <source>The folder of what was handed in</source>
        <translation>存放所交作業的資料夾</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>第 %1 天 · %2 分鐘</translation>
    </message>
    <message>
        <source>What the class should learn</source>
        <translation>學習目標</translation>
    </message>
    <message>
        <source>The misconception that it meets</source>
        <translation>針對的錯誤觀念</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>關於這節課</translation>
    </message>
    <message>
        <source>A unit of ten days, in the order of teaching. You open a copy, which is yours to change.</source>
        <translation>十天的單元，按教學順序排列。你開啟的是副本，可以隨意修改。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>佈置為作業…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>無法讀取你之前的作答：%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A shot that hits</source>
        <translation>能擊中的一發</translation>
    </message>
    <message>
        <source>To be worked out</source>
        <translation>要求的量</translation>
    </message>
    <message>
        <source>Or a state, such as: y at x=4.2</source>
        <translation>或者一個狀態，例如：y at x=4.2</translation>
    </message>
    <message>
        <source>An answer to vote for</source>
        <translation>供投票的答案</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>你對它的回應</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Its path</source>
        <translation>它的路徑</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>無路徑</translation>
    </message>
    <message>
        <source>The true path</source>
        <translation>真實路徑</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>On, then down</source>
        <translation>先向前再下落</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>豎直向下</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向後</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>我最後畫的草圖</translation>
    </message>
    <message>
        <source>Sketch the path on the stage first, while it is hidden.</source>
        <translation>請先在路徑隱藏時，在舞臺上畫出這條路徑。</translation>
    </message>
    <message>
        <source>Ask before showing</source>
        <translation>先提問再顯示</translation>
    </message>
    <message>
        <source>Add an answer to vote for</source>
        <translation>新增供投票的答案</translation>
    </message>
    <message>
        <source>Click the words above the stage to write them. {speed} is a live value, and $R = v_x T$ a formula.</source>
        <translation>點選舞臺上方的文字即可編寫。{speed} 是實時數值，$R = v_x T$ 是公式。</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>整節課</translation>
    </message>
    <message>
        <source>The steps to the answer</source>
        <translation>通向答案的步驟</translation>
    </message>
    <message>
        <source>The answer in a sentence, shown last</source>
        <translation>一句話的答案，最後顯示</translation>
    </message>
    <message>
        <source>The reply to that choice</source>
        <translation>對這個選項的回應</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>舉手</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>舉手人數</translation>
    </message>
    <message>
        <source>Make “%1” follow its value: %2</source>
        <translation>讓「%1」隨數值變化：%2</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>實時數值</translation>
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
        <source>With the video, and anyone seen in it</source>
        <translation>包含影片及其中出現的人</translation>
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
        <translation>影片實驗室…</translation>
    </message>
    <message>
        <source>Choose a span that holds at least %1 points.</source>
        <translation>請選擇至少包含 %1 個點的時間段。</translation>
    </message>
    <message>
        <source>Span of time</source>
        <translation>時間段</translation>
    </message>
    <message>
        <source>Drop a video of a throw on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>把拋球的影片拖到視窗上，或者拖入來自 Tracker、Logger Pro、Capstone 或電子表格的 t、x、y 表格。</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here. Its points are all in the lesson.</source>
        <translation>這裡無法顯示影片「%1」。它的點都已儲存在教材中。</translation>
    </message>
    <message>
        <source>Export it…</source>
        <translation>匯出影片…</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>影片…</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>查詢影片…</translation>
    </message>
    <message>
        <source>All the moments in one picture</source>
        <translation>把各個時刻合成一張圖</translation>
    </message>
    <message>
        <source>Drag across a chart to choose a span of time. Click a point on the stage to leave it out.</source>
        <translation>在圖形上橫向拖動，可選擇時間段。點選場景中的點，可將它排除。</translation>
    </message>
    <message>
        <source>A curve through y against t</source>
        <translation>用曲線擬合 y–t 圖形</translation>
    </message>
    <message>
        <source>A straight line through vy against t</source>
        <translation>用直線擬合 vy–t 圖形</translation>
    </message>
    <message>
        <source>The points do not lie in the pictures of “%1”, so it is left out.</source>
        <translation>這些點不在「%1」的畫面內，因此沒有載入該影片。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Which of its %1 trials</source>
        <translation>選擇 %1 次實驗中的一次</translation>
    </message>
    <message>
        <source>The video&apos;s picture</source>
        <translation>影片畫面</translation>
    </message>
    <message>
        <source>Left and Right step. Shift with an arrow moves the cross or the point, Enter clicks, and Delete removes the point.</source>
        <translation>左右方向鍵逐影格移動。Shift 加方向鍵移動十字或點，Enter 相當於點選，Delete 刪除該點。</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>這一影格已損壞。</translation>
    </message>
    <message>
        <source>Lay the stick</source>
        <translation>放置標尺</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>設定原點</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>放置一個點</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>刪除此點</translation>
    </message>
    <message>
        <source>Nothing that flies was found there. Step to where the ball is in the air, and click on its middle.</source>
        <translation>那裡沒有找到飛行的物體。請移到球在空中的畫面，再點選球的中心。</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>追蹤球</translation>
    </message>
    <message>
        <source>Frame of the video</source>
        <translation>影片的影格</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>第 %1 影格，%2 s</translation>
    </message>
    <message>
        <source>Step or slide to where the ball is in the air, and click on it.</source>
        <translation>逐影格或拖動到球在空中的畫面，然後點選它。</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>飛行過程有 %n 個點，在第 %1 至 %2 影格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the %n doubtful ones, in orange.</source>
        <translation>
            <numerusform>請檢視 %n 個橙色的可疑點。</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>數據點</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>座標軸與時間</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Likely values</source>
        <translation>常用值</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>點選球</translation>
    </message>
    <message>
        <source>Following the ball…</source>
        <translation>正在追蹤球…</translation>
    </message>
    <message>
        <source>Drag along something whose length you know. It should be as far from the camera as the ball is.</source>
        <translation>沿著一個已知長度的物體拖動。它到相機的距離應與球相同。</translation>
    </message>
    <message>
        <source>Its length</source>
        <translation>它的長度</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>Use %1 pictures a second</source>
        <translation>採用每秒 %1 影格</translation>
    </message>
    <message>
        <source>Next doubtful frame</source>
        <translation>下一個可疑影格</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>位置正確</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部刪除</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>飛行從這裡開始</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>飛行到這裡結束</translation>
    </message>
    <message>
        <source>Click each point by hand</source>
        <translation>手動逐點點選</translation>
    </message>
    <message>
        <source>Under the launch, level with the lowest point</source>
        <translation>丟擲點正下方，與最低點等高</translation>
    </message>
    <message>
        <source>At the launch</source>
        <translation>在丟擲點</translation>
    </message>
    <message>
        <source>At the foot of the stick</source>
        <translation>在標尺下端</translation>
    </message>
    <message>
        <source>The ball falls straight down</source>
        <translation>球豎直下落</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>相機是水平的</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>畫面左側是上方</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>畫面右側是上方</translation>
    </message>
    <message>
        <source>It is upside down</source>
        <translation>畫面上下顛倒</translation>
    </message>
    <message>
        <source>The stick is upright</source>
        <translation>標尺是豎直的</translation>
    </message>
    <message>
        <source>The stick is level</source>
        <translation>標尺是水平的</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以檔案為準</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾斜角</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>影片實驗室：%1</translation>
    </message>
    <message>
        <source>Show it with the graphs</source>
        <translation>與圖形一起顯示</translation>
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
        <source>This slide&apos;s points were measured in “%1”, and this is another video.</source>
        <translation>這張幻燈片的點是在「%1」中測得的，而這是另一段影片。</translation>
    </message>
    <message>
        <source>Start afresh with this one</source>
        <translation>用這段影片重新開始</translation>
    </message>
    <message>
        <source>What the table lists</source>
        <translation>表格列出的內容</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測量值</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>顯示解題過程</translation>
    </message>
    <message>
        <source>The charts&apos; t = 0 is the file&apos;s %1.</source>
        <translation>圖形中的 t = 0 對應檔案中的 %1。</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>請把已下載的這個檔案交給老師：%1</translation>
    </message>
    <message>
        <source>This link names a file on a server, “%1”. Open the link in a browser.</source>
        <translation>此連結指向伺服器上的檔案「%1」。請在瀏覽器中開啟連結。</translation>
    </message>
    <message>
        <source>The rest of the page</source>
        <translation>頁面的其餘部分</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>以連結分享</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>就在連結裡</translation>
    </message>
    <message>
        <source>In a file beside the page</source>
        <translation>在網頁旁的檔案裡</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二維碼</translation>
    </message>
    <message>
        <source>Where your school keeps Arcwise&apos;s page</source>
        <translation>學校存放 Arcwise 網頁的網址</translation>
    </message>
    <message>
        <source>Where the lesson is</source>
        <translation>教材放在哪裡</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>檔案名</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>請把檔案放到伺服器上網頁所在的資料夾中。</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. A file beside the page gives a short one.</source>
        <translation>此連結太長，無法生成二維碼。把檔案放在網頁旁可得到短連結。</translation>
    </message>
    <message>
        <source>The link holds the whole lesson, and nothing is uploaded. A file beside the page gives a coarser code, which scans from further away.</source>
        <translation>連結包含整個教材，不會上傳任何內容。把檔案放在網頁旁，二維碼會更稀疏，離得遠也能掃描。</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>連結已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>無法生成圖片。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>儲存檔案…</translation>
    </message>
    <message>
        <source>Save the code…</source>
        <translation>儲存二維碼…</translation>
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
        <source>3D scenes</source>
        <translation>三維場景</translation>
    </message>
    <message>
        <source>With the graphics card</source>
        <translation>使用顯示卡</translation>
    </message>
    <message>
        <source>Drawn simply</source>
        <translation>簡化繪製</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Drawn simply: the graphics card drew nothing.</source>
        <translation>簡化繪製：顯示卡沒有畫出任何內容。</translation>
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
        <source>A command, a preset or a lesson</source>
        <translation>指令、預設組合或教材</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>搜尋結果</translation>
    </message>
    <message>
        <source>%1 · cannot be used just now</source>
        <translation>%1 · 目前無法使用</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>zh_TW/guide</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>編寫問題</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>出題 編寫 測驗 投票 考試 練習 題目</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>比較 對比 保留 多個 角度 速度</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>儲存 資料 數據 試算表 Excel CSV</translation>
    </message>
    <message>
        <source>handout print exercises answer key</source>
        <translation>講義 列印 習題 解答</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>全螢幕 投影機 放映</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>錄影 影片 追蹤 測量 重力加速度</translation>
    </message>
    <message>
        <source>air resistance friction wind</source>
        <translation>空氣阻力 摩擦 風</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>輸入 公式 函數</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>夜間 暗色 模式</translation>
    </message>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>找不到。請換個詞試試。</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>投影片與問題</translation>
    </message>
    <message>
        <source>The ± is from the scatter of the points alone. A stick that is marked 1% wrong moves g by 1% too.</source>
        <translation>± 只反映各點的離散程度。標尺若標錯 1%，g 也會差 1%。</translation>
    </message>
    <message>
        <source>The charts</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>不是你？</translation>
    </message>
    <message>
        <source>Keep the work of %1, and start as someone else</source>
        <translation>保留 %1 的作業，以他人身分開始</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>%1 的提示</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>識別為 %1</translation>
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
        <translation>%1（紙本作答）</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>每名學生的草圖都已按教材本身的數值縮放。</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>題目或數值被改動</translation>
    </message>
    <message>
        <source>The homework set on %1</source>
        <translation>%1 指派的作業</translation>
    </message>
    <message>
        <source>Set of questions %1</source>
        <translation>第 %1 套題目</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1：%n 名學生</numerusform>
        </translation>
    </message>
    <message>
        <source>Add hand-ins…</source>
        <translation>新增提交的作業…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>輸入紙本作答…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Add the folder of hand-ins, or enter answers that were given on paper.</source>
        <translation>請新增存放提交檔的資料夾，或輸入紙本作答。</translation>
    </message>
    <message>
        <source>Notes on the marking</source>
        <translation>批改說明</translation>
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
        <translation>請先輸入你的姓名。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身分繼續</translation>
    </message>
    <message>
        <source>I have the same name: start my own</source>
        <translation>我與其同名：開始我自己的作業</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>我是其他人</translation>
    </message>
    <message>
        <source>Answers from paper</source>
        <translation>紙本作答</translation>
    </message>
    <message>
        <source>The lesson as it is now</source>
        <translation>目前的教材</translation>
    </message>
    <message>
        <source>The student&apos;s own</source>
        <translation>該學生自己的</translation>
    </message>
    <message>
        <source>Worksheet version %1, with seed 1</source>
        <translation>學習單第 %1 版，種子為 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>儲存提交檔…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>學生姓名</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>這些作答尚未儲存。要捨棄嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>第 %2 張投影片上的「%1」不會得分。%3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>請先輸入學生姓名。</translation>
    </message>
    <message>
        <source>Save it as it is</source>
        <translation>按原樣儲存</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>已將 %1 加入成績表。</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>在這些投影片上，所有學生的數值相同：%1。</translation>
    </message>
    <message>
        <source>The students&apos; copy</source>
        <translation>學生副本</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your lesson is saved next, with the key to this homework, and you can go on editing it. This is practice, not a secure exam.</source>
        <translation>學生副本不含備註和答案。隨後將儲存你的教材及這份作業的答案，你可以繼續編輯。這是練習，不是防作弊的考試。</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>儲存學生副本…</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>編輯題目</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>未能儲存，因為嵌入 Arcwise 的網頁封鎖了下載。請在單獨的分頁中開啟 Arcwise：%1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise 嵌在另一個網頁中，該網頁可能封鎖下載。「%1」下載成功了嗎？</translation>
    </message>
    <message>
        <source>Yes, I have it</source>
        <translation>是，已下載</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>“%1” is not beside this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>「%1」不在此網頁旁，或無法連線到伺服器。請重新載入頁面再試。如果伺服器拒絕 .arcwise 檔案，請把檔名改為以 .json 結尾。</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>未能複製，因為瀏覽器不允許（%1）。請在單獨的分頁中開啟 Arcwise，或允許它使用剪貼簿。</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>此連結所開啟的檔案已變更。如果開啟新版本，你可能需要重新輸入答案。</translation>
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
        <translation>此瀏覽器無法儲存你的內容（%1）。Arcwise 會繼續嘗試，但請在關閉頁面前儲存或提交。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在讀取檔案…</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>未能複製，因為另一個程式正在使用剪貼簿。請再試一次。</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller one.</source>
        <translation>該資料夾的檔案數超過了 %1 個的上限。請選擇較小的資料夾。</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>它是自由軟體，遵循 GNU GPL 第 3 版或更新版本。</translation>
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
        <translation>Windows 套件還包含 GCC 和 MinGW-w64 執行階段程式庫以及 NSIS 安裝程式。網頁包含 Emscripten 執行階段和 XZ Utils。每個套件都附有完整的授權條款。</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>新作業，不含備註和答案</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>供教師使用：含備註和答案的教材</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom takes at most %2. Put the file beside the page for a short link.</source>
        <translation>此連結有 %1 個字元，而 Google Classroom 最多接受 %2 個。把檔案放在網頁旁可得到短連結。</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>請勿把此連結發給學生。</translation>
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
        <translation>那是你自己的教材，含有備註和答案。請給學生副本另取一個名字。</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>這是第 %1 個未儲存的教材，共 %2 個。其餘的可在「檔案 &gt; 復原未儲存的內容」中找到。</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>顯示下一個</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>復原未儲存的內容…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>沒有可復原的未儲存內容。</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>只有一個螢幕，全班也會看到你的備註和答案。</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>仍然顯示</translation>
    </message>
    <message>
        <source>Set aside until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>以下內容暫時收起，再次選擇「%2」時恢復：%1。</translation>
    </message>
    <message>
        <source>Tie the key to the numbers</source>
        <translation>讓答案隨數值變化</translation>
    </message>
    <message>
        <source>%1 is right when</source>
        <translation>%1 正確的條件</translation>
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
        <source>The rest of the text</source>
        <translation>其餘文字</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Undo reverses this.</source>
        <translation>發射不再瞄準目標。可用「復原」恢復。</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>復原對草圖的上一次變更 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>A rounded value can miss narrowly, and still earns the mark.</source>
        <translation>取近似值可能略微偏離目標，但仍然得分。</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>讀取在此處被取消，已讀 %1 個檔案，共 %2 個。</translation>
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
</context>
</TS>

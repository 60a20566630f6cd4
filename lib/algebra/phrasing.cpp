#include "algebra/phrasing.h"

#include "base/format.h"
#include "base/input_words.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

using Rewrites = std::vector<std::pair<QRegularExpression, QString>>;

QString rewritten(QString text, const Rewrites& rewrites) {
    for (const auto& [pattern, replacement] : rewrites)
        text = text.replace(pattern, replacement).trimmed();
    return text;
}

QString withPlainSigns(const QString& typed) {
    constexpr QStringView from = u"−–—‐º˚∘⋅∙•‧・。⁄∕〜≃≅≒";
    constexpr QStringView to = u"----°°°·····.//~≈≈≈";
    static_assert(from.size() == to.size());
    // NFKC normalisation would change the meaning of these characters.
    constexpr QStringView kept = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻½¼¾⅓⅔ₓᵧ";
    QString text;
    for (const char32_t code : typed.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        if (const qsizetype index = from.indexOf(character); index >= 0)
            text += to[index];
        else if (QChar::category(code) != QChar::Other_Format)
            text += kept.contains(character) ? character : character.normalized(QString::NormalizationForm_KC);
    }
    return text.simplified();
}

QString withoutLatex(const QString& text) {
    static const Rewrites commands{{anyCase(R"(_\{(\w+)\})"), "_\\1 "},
                                   {anyCase(R"(\\[dt]?frac(\{(?:[^{}]|(?1))*\})((?1)))"), "(\\1/\\2)"},
                                   {anyCase(R"(\\(?:cdot|times))"), "×"},
                                   {anyCase(R"(\$|\\(?:left|right|,)?)"), " "},
                                   {anyCase(R"(\{)"), "("},
                                   {anyCase(R"(\})"), ")"}};
    return rewritten(text, commands);
}

/// Removes the words that state a direction from the text, and returns that direction.
StatedDirection takeDirection(QString& text) {
    using enum StatedDirection;
    static const QString axis = R"((?:the )?(?:\+|positive )?(?:horizontal|horizon|horiz\.?|ground|x[- ]?axis))";
    static const QString place = R"((?: (?:the |its )?[a-z+][a-z -]+)?)";
    static const auto words = [](const QString& english, const QString& chinese) {
        return anyCase("(?<![a-z])(?:" + english + ")(?![a-z])|(?:方向)?(?:为|為|是)?(?:" + chinese + ")");
    };
    static const auto directionPhrase = [](const QString& name) {
        return "(?:(?:acting|directed|pointing|going|moving|straight|vertically|horizontally|towards?|to|in|the) "
               ")*(?:" +
               name + ")(?: direction)?";
    };
    static const auto angleWith = [](const QString& line) {
        return "[与與和跟](?:" + line + ")(?:方向|面|线|線)?(?:之间|之間)?的?(?:夹角|夾角|夹|夾|成)?(?:为|為|是)?";
    };
    static const QString upright = "(?:竖直|豎直|垂直|铅直|鉛直|鉛垂|斜|水平)?";
    static const QString level = "(?:水平|地)(?:方向|面|线|線)?[以之]?";
    static const std::vector<std::pair<QRegularExpression, StatedDirection>> phrases{
        {words("(?:to|from|with|off|above|below) (?:the )?(?:downward |upward )?vertical",
               angleWith("竖直|豎直|铅直|鉛直|鉛垂|垂直")),
         FromVertical},
        {words("(?:below|under|beneath)" + place + "|clockwise(?: from " + axis + ")?|(?:angle )?of depression|" +
                   directionPhrase(
                       "down(?:wards?)?|negative y|south of east|(?<=towards the |toward the )(?:ground|earth)"),
               upright + "[向朝往]下方?|" + level + "下方?|俯角|↓"),
         Down},
        {words("above" + place + "|(?:anti|counter)-?clockwise(?: from " + axis + ")?|(?:angle )?of elevation|" +
                   directionPhrase("up(?:wards?)?|positive y|north of east"),
               upright + "[向朝往]上方?|" + level + "上方?|仰角|↑"),
         Up},
        {words(directionPhrase("left(?:wards?)?|backwards?|negative x|west"), "(?:水平)?[向朝往][左后後]方?|←"), Left},
        {words(directionPhrase("right(?:wards?)?|forwards?|positive x|east"), "(?:水平)?[向朝往][右前]方?|→"), Right},
        {words("(?:to|from|with) " + axis, angleWith("水平|地")), FromHorizontal}};
    StatedDirection direction = None;
    for (const auto& [pattern, meaning] : phrases)
        if (text.contains(pattern)) {
            text.remove(pattern);
            direction = std::max(direction, meaning);
        }
    return direction;
}

/// The value in a chain of equalities: the last part of "t = √(2h/g) = 2.26 s", but the first of "2.26 s = t".
QString lastOfChain(const QString& text) {
    static const QRegularExpression relation("[=≈~]+");
    static const QRegularExpression name(R"(^\p{L}(?:_\w+)?$)");
    const QStringList sides = text.split(relation);
    const bool endsInName =
        sides.size() == 2 && sides[1].trimmed().contains(name) && !sides[0].isEmpty() && sides[0][0].isDigit();
    return (endsInName ? sides.first() : sides.last()).trimmed();
}

/// Replaces a leading number word, from zero to ten, with its digits.
QString withDigitForWord(QString text) {
    static const std::vector<QRegularExpression> words = [] {
        std::vector<QRegularExpression> patterns;
        for (const QString& word : QString("zero|零 one|一(?!半) two|[二两兩] three|三 four|四 five|五 six|六 seven|七 "
                                           "eight|八 nine|九 ten|十")
                                       .split(u' '))
            patterns.push_back(anyCase("^(?:" + word + ")(?![a-z一二三四五六七八九十百点點-])"));
        return patterns;
    }();
    for (size_t number = 0; number < words.size(); ++number)
        text.replace(words[number], QString::number(number));
    return text;
}

QString withoutProse(const QString& text, Unit unit) {
    static const Rewrites prose{
        {anyCase(R"(\(\s*\))"), ""},
        {anyCase(R"(^(?:[a-zß-ÿ'’ ]*\b(?:is|are|was|be|it's|equals|takes|took|travels|goes|reaches|lands|at|after)\b|)"
                 R"([a-zß-ÿ ]+:|[a-z. ]*\b(?:time|range|height|distance|speed|velocity|angle|energy|answer|ans)\b)+)"),
         ""},
        {anyCase(
             R"(^(?:\p{Han}*(?:[为為是:]|等于|等於|需要|经过|經過|时间|時間|射程|高度|距离|距離|位移|速度|速率))+)"),
         ""},
        {anyCase(R"(^(?:minus|negative|负|負)\s*)"), "-"},
        {anyCase(
             R"( (?:from|after|before|away|later|high|tall|long|far|off|in total|in the air|downrange|horizontally|)"
             R"(vertically|to (?:land|hit|reach|fall)|f[au]rther|longer|higher|more|out|across)\b[a-z' ]*$)"),
         ""},
        {anyCase(R"((?<=[^\d ])(?:[以之]?[后後]|[远遠高处處角])$|(?<=秒|s)[时時]$)"), ""}};
    static const Rewrites multiples{
        {anyCase(R"(^(?:it )?(?:twice|double[ds]?)(?: [a-z ]+)?$)"), "2"},
        {anyCase(R"(^(?:it )?(?:half|halve[ds]|一半)(?: [a-z ]+)?$)"), "1/2"},
        {anyCase(R"(^([\d.,]+)\s*(?:times|[x×]) (?:less|smaller|shorter|lower|slower|nearer)\b.*)"), "1/\\1"},
        {anyCase(R"(\s*(?:times\b[a-z ]*|倍\p{Han}*|[x×])$|^[x×]\s*|^(?:a |by a )?factor of )"), ""},
        {anyCase(R"(^([\d.,]+)\s*[:∶比]\s*([\d.,]+)$)"), "\\1/\\2"},
        {anyCase(R"(^([\d.,]+)\s*%$)"), "\\1/100"}};
    const QString bare = withDigitForWord(rewritten(text, prose));
    return unit == Unit::None ? rewritten(bare, multiples) : bare;
}

/// Whether the text is an intermediate equation, such as the t² = 5.1 in "t² = 5.1, t = 2.26 s".
bool isLineOfWorking(const QString& text) {
    static const QRegularExpression equation(R"(^[^=]*(?:[\^²]|^\d)[^=]*=[^=]*$)");
    return text.trimmed().contains(equation);
}

} // namespace

QString plainEntry(const QString& typed, Unit unit) {
    static const Rewrites remarks{
        {anyCase(
             R"([,(\[]?\s*(?:correct |rounded )?(?:to )?(?<![\d.])(?:\d|one|two|three|four)\s*(?:s\.?\s?f|d\.?\s?p|)"
             R"(sig[a-z]*\.?\s?(?:fig|digit)[a-z]*|decimal places?)\b\.?\s*[)\]]?)"),
         " "},
        {anyCase(R"([,(]?\s*(?:保留|取|精确到|精確到)?[\d一二两兩三四]位(?:有效数字|有效數字|小数|小數)\)?)"), " "},
        {anyCase(R"([,(]?\s*(?:to (?:the )?)?nearest [a-z]+\)?|\((?:using |taking |with |取)?g\s*[=取][^()]*\))"), " "},
        {anyCase(R"(\(?(?<![a-z])(?:about|around|roughly|approx(?:imately)?|nearly|rounded|or so)(?![a-z])\.?\)?)"),
         " "},
        {anyCase("大?[约約](?:等于|等於)?|大概|左右|^[≈~=]+"), ""},
        {anyCase(
             R"((?<=\d)\.{3}|[.!?✓]$|^(?:\(?[a-f]\) |∴|=?>(?= ?[a-z] ?=)|⇒|(?:so|therefore|either|both)\b|ca?\. )| respectively$)"),
         ""},
        // An uncertainty, and a unit or a direction in square brackets.
        {anyCase(R"((?<=[a-z°])\s*(?:±|\+/-)\s*[\d.,]+\s*[a-z/²°]+$)"), ""},
        {anyCase(R"((?<=[\d ])\[([^\d\[\]]+)\]$)"), " \\1"},
        {anyCase(R"((?<=\d) (?=\d{3}(?!\d)))"), ""},
        // A point after a decimal comma is a times sign, and in Spain an apostrophe is a decimal mark.
        {anyCase(R"((\d,\d+) ?\. ?(?=10 ?[\^⁻⁰¹²³⁴-⁹]))"), "\\1×"},
        {anyCase(R"((?<=\d)['’](?=\d\d? ?[msk]))"), "."},
        // Chinese can put the time before the number: 每秒8米.
        {anyCase(R"((?<![\p{Han}a-z])(?|每(秒|小时|小時)|(秒|时|時)速)\s*([\d.,]+\s*\p{Han}+))"), "\\2/\\1"}};
    static const Rewrites angles{{anyCase(R"((?<=\d)(?:⁰|\^o|o)(?![a-z]))"), "°"},
                                 {anyCase(R"((\d+)\s*[°度]\s*(\d+)\s*['′’分])"), "(\\1+\\2/60)°"},
                                 {anyCase(R"(^(?:straight|vertically) (down|up)(?:wards?)?$)"), "90° \\1"}};
    static const Rewrites times{
        {anyCase(R"(^(\d+) ?(?:h|hrs?|hours?|小时|小時) ?(?:and |or )?(\d+) ?(?:min[a-z]*|分钟?|分鐘)$)"),
         "(\\1*60+\\2) min"},
        {anyCase(R"(^(\d+) ?(?:min[a-z]*|分钟?|分鐘) ?(?:and |or )?([\d.]+) ?(?:s|sec[a-z]*|秒)$)"), "(\\1*60+\\2) s"}};
    const QString text =
        rewritten(withEnglishWords(withoutLatex(withPlainSigns(typed)), InputWords::Answers), remarks).simplified();
    return unit == Unit::Degree ? rewritten(text, angles) : unit == Unit::Second ? rewritten(text, times) : text;
}

std::vector<StatedValue> statedValues(const QString& text, Unit unit) {
    static const Rewrites asides{
        {anyCase(
             R"(\(?(?:on (?:the|its) way|coming) (?:back )?(?:up|down)\)?|\((?:rising|falling|上升|下降|下落)[时時]?\))"),
         ""},
        {anyCase(R"(\+/-)"), "±"}};
    // Matches the direction in "20 m/s at 30°", which is ignored when a speed is wanted.
    static const QRegularExpression heading =
        anyCase(R"((?:(?<=[^\d ]),? at (?:an angle of )?|(?<=/s|/h|秒|second|s-1|s⁻¹|ph)[ ,;(]+\p{Han}*)-?[\d.,]+ ?)"
                R"((?:°|deg|度).*$)");
    // Two solutions with no "or" between them.
    static const Rewrites pairs{{anyCase(R"(^\(([^()]+[,;] [^()]+)\)$)"), "\\1"},
                                {anyCase(R"(^(-?[\d.,]+ ?([a-z°]+))(?: / | )(-?[\d.,]+ ?\2)$)"), "\\1 or \\3"},
                                {anyCase(R"((?<=[\d ][a-z°]) (?=[a-zθ]_?\d ?=))"), " or "}};
    static const QRegularExpression separator =
        anyCase(R"((?<![a-z])(?:or|and)(?![a-z])|或者?|和(?!\p{Han})|及|[;、&]|,(?!\d)|(?<!\d),)");
    QString whole = rewritten(text, asides);
    if (unit == Unit::Speed)
        whole.remove(heading);
    QStringList parts = (unit == Unit::None ? whole : rewritten(whole, pairs)).split(separator);
    while (parts.size() > 1 && isLineOfWorking(parts[0]) && parts[1].contains(u'='))
        parts.removeFirst();
    std::vector<StatedValue> values;
    StatedDirection leading = StatedDirection::None;
    for (QString& part : parts) {
        const StatedDirection direction = std::max(takeDirection(part), std::exchange(leading, StatedDirection::None));
        part = withoutProse(lastOfChain(part), unit);
        // In "9.81 m/s², downwards" the direction stands alone.
        if (part.isEmpty() && values.empty())
            leading = direction;
        else if (part.isEmpty())
            values.back().direction = std::max(values.back().direction, direction);
        else if (part.contains(u'±'))
            values.insert(values.end(), {{QString(part).replace(u'±', u'+'), direction},
                                         {QString(part).replace(u'±', u'-'), direction}});
        else
            values.push_back({part, direction});
    }
    return values;
}

} // namespace arcwise

#include "base/input_words.h"

#include "base/language_index.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace arcwise {
namespace {

// A translation lists every spelling of the word, with commas between them, or is "-" for none.
// scripts/translations gathers the lists of all languages in the language index.
[[maybe_unused]] constexpr std::array kTranslatedWords{
    QT_TRANSLATE_NOOP("UnitWords", "metre"),
    QT_TRANSLATE_NOOP("UnitWords", "kilometre"),
    QT_TRANSLATE_NOOP("UnitWords", "centimetre"),
    QT_TRANSLATE_NOOP("UnitWords", "millimetre"),
    QT_TRANSLATE_NOOP("UnitWords", "foot"),
    QT_TRANSLATE_NOOP("UnitWords", "inch"),
    QT_TRANSLATE_NOOP("UnitWords", "mile"),
    QT_TRANSLATE_NOOP("UnitWords", "second"),
    QT_TRANSLATE_NOOP("UnitWords", "millisecond"),
    QT_TRANSLATE_NOOP("UnitWords", "minute"),
    QT_TRANSLATE_NOOP("UnitWords", "hour"),
    QT_TRANSLATE_NOOP("UnitWords", "day"),
    QT_TRANSLATE_NOOP("UnitWords", "year"),
    QT_TRANSLATE_NOOP("UnitWords", "knot"),
    QT_TRANSLATE_NOOP("UnitWords", "km/h"),
    QT_TRANSLATE_NOOP("UnitWords", "degree"),
    QT_TRANSLATE_NOOP("UnitWords", "radian"),
    QT_TRANSLATE_NOOP("UnitWords", "revolution"),
    QT_TRANSLATE_NOOP("UnitWords", "kilogram"),
    QT_TRANSLATE_NOOP("UnitWords", "gram"),
    QT_TRANSLATE_NOOP("UnitWords", "tonne"),
    QT_TRANSLATE_NOOP("UnitWords", "pound"),
    QT_TRANSLATE_NOOP("UnitWords", "newton"),
    QT_TRANSLATE_NOOP("UnitWords", "joule"),
    QT_TRANSLATE_NOOP("UnitWords", "per"),
    QT_TRANSLATE_NOOP("UnitWords", "squared"),
    QT_TRANSLATE_NOOP("UnitWords", "cubed"),
    QT_TRANSLATE_NOOP("FunctionWords", "sin"),
    QT_TRANSLATE_NOOP("FunctionWords", "cos"),
    QT_TRANSLATE_NOOP("FunctionWords", "tan"),
    QT_TRANSLATE_NOOP("FunctionWords", "sqrt"),
    QT_TRANSLATE_NOOP("FunctionWords", "arcsin"),
    QT_TRANSLATE_NOOP("FunctionWords", "arccos"),
    QT_TRANSLATE_NOOP("FunctionWords", "arctan"),
    QT_TRANSLATE_NOOP("FunctionWords", "sinh"),
    QT_TRANSLATE_NOOP("FunctionWords", "cot"),
    QT_TRANSLATE_NOOP("AnswerWords", "about"),
    //: As in "The time is 3 s". A word of one letter needs the word before it, as in "tempo é"
    QT_TRANSLATE_NOOP("AnswerWords", "is"),
    //: As in "after 3 s"
    QT_TRANSLATE_NOOP("AnswerWords", "after"),
    //: The words that may follow a length, as in "40 m away" or "5 m high"
    QT_TRANSLATE_NOOP("AnswerWords", "away"),
    QT_TRANSLATE_NOOP("AnswerWords", "significant figures"),
    QT_TRANSLATE_NOOP("AnswerWords", "or"),
    QT_TRANSLATE_NOOP("AnswerWords", "minus"),
    QT_TRANSLATE_NOOP("AnswerWords", "upwards"),
    QT_TRANSLATE_NOOP("AnswerWords", "downwards"),
    QT_TRANSLATE_NOOP("AnswerWords", "to the left"),
    QT_TRANSLATE_NOOP("AnswerWords", "to the right"),
    QT_TRANSLATE_NOOP("AnswerWords", "above the horizontal"),
    QT_TRANSLATE_NOOP("AnswerWords", "below the horizontal"),
    QT_TRANSLATE_NOOP("AnswerWords", "to the horizontal"),
    QT_TRANSLATE_NOOP("AnswerWords", "to the vertical"),
    QT_TRANSLATE_NOOP("QuestionWords", "yes"),
    QT_TRANSLATE_NOOP("QuestionWords", "no"),
    QT_TRANSLATE_NOOP("QuestionWords", "both"),
    QT_TRANSLATE_NOOP("QuestionWords", "positive"),
    QT_TRANSLATE_NOOP("QuestionWords", "magnitude"),
    QT_TRANSLATE_NOOP("QuestionWords", "the larger"),
    QT_TRANSLATE_NOOP("QuestionWords", "the smaller"),
    QT_TRANSLATE_NOOP("QuestionWords", "decimal places"),
    QT_TRANSLATE_NOOP("QuestionWords", "above or below"),
    QT_TRANSLATE_NOOP("QuestionWords", "below the horizontal"),
};

constexpr std::array kWordContexts{"UnitWords", "FunctionWords", "AnswerWords", "QuestionWords"};

/// Students often leave the accents out.
QString withoutAccents(const QString& word) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return word.normalized(QString::NormalizationForm_D).remove(accents).toLower().replace(u'’', u'\'');
}

struct WordTable {
    QHash<QString, QString> english;
    QRegularExpression pattern;
};

WordTable wordTableOf(InputWords kind) {
    WordTable table;
    QStringList spellings;
    for (const QJsonValue language : languageIndex()) {
        const QJsonObject words = language[QLatin1String(kWordContexts.at(static_cast<size_t>(kind)))].toObject();
        for (auto word = words.begin(); word != words.end(); ++word)
            for (const QJsonValue spelling : word->toArray()) {
                table.english[withoutAccents(spelling.toString())] = word.key();
                spellings << spelling.toString() << withoutAccents(spelling.toString());
            }
    }
    spellings.removeDuplicates();
    std::ranges::sort(spellings, std::greater(), &QString::size);
    // A word of one letter, such as the Spanish y, is a symbol unless it stands between two numbers.
    for (QString& spelling : spellings)
        spelling = spelling.size() > 1 ? QRegularExpression::escape(spelling).replace("\\'", "['’]")
                                       : R"((?<=[\d°smh] ))" + spelling + R"((?= -?\d| \p{L}[\w'′″]* ?=))";
    table.pattern =
        QRegularExpression(R"((?<!\p{L})(?:)" + (spellings.isEmpty() ? "(?!)" : spellings.join(u'|')) + R"()(?!\p{L}))",
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return table;
}

const WordTable& wordTable(InputWords kind) {
    using enum InputWords;
    static const std::array tables{wordTableOf(Units), wordTableOf(Functions), wordTableOf(Answers),
                                   wordTableOf(Questions)};
    return tables.at(static_cast<size_t>(kind));
}

} // namespace

QString withEnglishWords(QString text, InputWords kind) {
    // Most entries are a number and a symbol, which need no table.
    if (std::ranges::count_if(text, [](QChar each) { return each.isLetter(); }) < 2)
        return text;
    const WordTable& table = wordTable(kind);
    for (QRegularExpressionMatch match = table.pattern.match(text); match.hasMatch();) {
        const QString english = table.english.value(withoutAccents(match.captured()), match.captured());
        const qsizetype start = match.capturedStart();
        text.replace(start, match.capturedLength(), english);
        match = table.pattern.match(text, start + english.size());
    }
    return text;
}

QString englishFunctionName(const QString& name) {
    return wordTable(InputWords::Functions).english.value(name, name);
}

const QStringList& translatedFunctionNames() {
    static const QStringList names = wordTable(InputWords::Functions).english.keys();
    return names;
}

} // namespace arcwise
